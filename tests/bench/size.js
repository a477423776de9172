import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { rounded } from "./support.js";

/** The built page, gzipped file by file, without the font. */
export function size() {
  const files = readdirSync("ui/dist", { recursive: true });
  const code = files.filter((file) => /\.(html|css|js)$/.test(file));
  const sizes = code.map((file) => [file, gzipSync(readFileSync(`ui/dist/${file}`)).length]);
  sizes.push(["all", sizes.reduce((sum, [, bytes]) => sum + bytes, 0)]);
  return Object.fromEntries(sizes.map(([file, bytes]) => [file, { KB: rounded(bytes / 1000, 1) }]));
}
