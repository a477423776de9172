import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { WEB_BUILD } from "../../support/static-server.js";
import { rounded } from "../support.js";

/** Every file of the web app, gzipped one by one, and summed by kind. */
export function webSize() {
  const bytes = { all: 0 };
  const entries = readdirSync(WEB_BUILD, { recursive: true, withFileTypes: true });
  for (const { parentPath, name } of entries.filter((entry) => entry.isFile())) {
    const { length } = gzipSync(readFileSync(join(parentPath, name)));
    for (const kind of ["all", extname(name) || name]) bytes[kind] = (bytes[kind] ?? 0) + length;
  }
  return Object.fromEntries(
    Object.entries(bytes).map(([kind, total]) => [kind, { KB: rounded(total / 1000, 1) }]),
  );
}
