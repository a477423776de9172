import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { rounded } from "./support.js";

// tests/browser/web/loading.spec.js shows that the menu needs one of these, and none of the others.
const LANGUAGE = /^assets\/[a-z]{2}-menu-.+\.js$/;
const LATER = /^assets\/(screens|[a-z]{2}-rest)-.+\.(js|css)$/;

/** The built page, gzipped file by file, without the font; and the deb. */
export function size() {
  const files = readdirSync("ui/dist", { recursive: true });
  const code = files.filter((file) => /\.(html|css|js)$/.test(file));
  const bytes = (file) => gzipSync(readFileSync(`ui/dist/${file}`)).length;
  const sum = (some) => some.reduce((total, file) => total + bytes(file), 0);
  const always = code.filter((file) => !LANGUAGE.test(file) && !LATER.test(file));
  const largestLanguage = Math.max(...code.filter((file) => LANGUAGE.test(file)).map(bytes));
  const sizes = [
    ...code.map((file) => [file, bytes(file)]),
    ["all", sum(code)],
    ["the first screen, in the largest language", sum(always) + largestLanguage],
    ["the deb", statSync(process.env.STTT_DEB).size],
  ];
  return Object.fromEntries(sizes.map(([name, total]) => [name, { KB: rounded(total / 1000, 1) }]));
}
