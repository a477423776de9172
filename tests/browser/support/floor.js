// A lint: what built code uses that a browser of `ui/floor.json` lacks, by MDN's tables.
// It goes by names alone, so it passes a method whose name an older feature also has.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parseAst } from "vite";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FLOOR = JSON.parse(readFileSync(new URL("../../../ui/floor.json", import.meta.url)));

const GLOBALS = { ...api, ...api.Window, ...javascript.builtins };
/** The page has no types by now, so a member could be of any of these. */
const OWNERS = [api, javascript.builtins, javascript.builtins.Intl].flatMap(Object.values);
/** Other owners' members have names, such as `score` and `level`, that the views use too. */
const COMMON = [
  ...["Document", "Element", "HTMLElement", "HTMLDialogElement", "Navigator"].map((it) => api[it]),
  ...["Array", "Map", "Set", "String"].map((it) => javascript.builtins[it]),
];

/** The build adds a prefix where one is needed. */
function isMissing(feature) {
  const support = feature?.__compat?.support;
  const has = (browser, floor) =>
    [support[browser]].flat().some(({ version_added: since, flags }) => {
      const first = Number.parseFloat(String(since).replace("≤", ""));
      return !flags && first <= Number(floor);
    });
  return support !== undefined && !Object.entries(FLOOR).every((it) => has(...it));
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

function isMissingMember(name) {
  const namesakes = (owners) => owners.flatMap((owner) => own(owner, name) ?? []);
  return namesakes(COMMON).length > 0 && namesakes(OWNERS).every(isMissing);
}

function* nodesOf(node) {
  if (node === null || typeof node !== "object") return;
  yield node;
  for (const [key, child] of Object.entries(node)) {
    const isName = !node.computed && (key === "key" || key === "property");
    if (!isName) yield* nodesOf(child);
  }
}

export function* missingInScript(code) {
  for (const { type, name, object, property, computed } of nodesOf(parseAst(code))) {
    if (type === "Identifier" && isMissing(own(GLOBALS, name))) yield name;
    if (type !== "MemberExpression" || computed) continue;
    const owner = own(GLOBALS, object.name);
    const member = own(owner, `${property.name}_static`) ?? own(owner, property.name);
    if (isMissing(member)) yield `${object.name}.${property.name}`;
    else if (!member && isMissingMember(property.name)) yield `.${property.name}`;
  }
}

export function* missingInStyles(code) {
  const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.gradient };
  for (const [pattern, table] of [
    [/(?<=[{;])([a-z-]+)(?=:[^{}]*[;}])/g, css.properties],
    [/::?([a-z-]+)(?=[^{};]*\{)/g, css.selectors],
    [/@([a-z-]+)/g, css["at-rules"]],
    [/(?<=[:,( ])([a-z-]+)\((?=[^{}]*[;}])/g, FUNCTIONS],
  ]) {
    for (const [text, name] of code.matchAll(pattern)) if (isMissing(own(table, name))) yield text;
  }
  for (const [, name, value] of code.matchAll(/(?<=[{;])([a-z-]+):([a-z-]+)(?=[;}])/g)) {
    if (isMissing(own(css.properties[name], value))) yield `${name}:${value}`;
  }
}
