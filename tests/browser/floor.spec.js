// Both builds of the page keep to the oldest browsers that they claim. This opens no browser.

import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { expect, test } from "@playwright/test";
import { missingInScript, missingInStyles } from "./support/floor.js";

/** What the page uses where it is there, and does well without. */
const OPTIONAL = [
  // It looks for each of these first.
  /^(\.share|\.canShare|\.vibrate|\.wakeLock|Symbol\.dispose)$/,
  // These only polish.
  /^(::)?-webkit-/,
  /^(@property|forced-color-adjust|text-wrap)\b/,
];

const LINTS = { ".js": missingInScript, ".css": missingInStyles };

for (const build of ["dist/web", "ui/dist"]) {
  test(`${build} uses nothing that the oldest browsers lack`, () => {
    const folder = new URL(`../../${build}/assets/`, import.meta.url);
    const lint = (name) => LINTS[extname(name)]?.(readFileSync(new URL(name, folder), "utf8"));
    const used = readdirSync(folder).flatMap((name) => [...(lint(name) ?? [])]);
    expect(used.filter((feature) => !OPTIONAL.some((it) => it.test(feature)))).toEqual([]);
  });
}

test("the lint knows a newer feature from an older one", () => {
  const script = "Object.groupBy(a.toSorted().at(0), new CloseWatcher(), new Intl.Segmenter())";
  expect([...missingInScript(script)]).toEqual(["Object.groupBy", ".toSorted", "CloseWatcher"]);
  const styles = "a:popover-open:hover{inset:0;color:color-mix(in srgb,red,blue)}@starting-style{}";
  expect([...missingInStyles(styles)]).toEqual([":popover-open", "@starting-style", "color-mix("]);
});
