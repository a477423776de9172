// The web build's engine, run directly in a page.

import { readFileSync } from "node:fs";

const core = (file) => readFileSync(new URL(`../../ui/core/${file}`, import.meta.url));

/** What `sttt bench DEPTH` does, and how long it and the tables took. */
export async function benchInPage(page, site, depth) {
  await page.route("**/core.js", (route) =>
    route.fulfill({ body: core("core.js"), contentType: "text/javascript" }),
  );
  await page.route("**/core.wasm", (route) => route.fulfill({ body: core("core_bg.wasm") }));
  await page.goto(site.blank);
  return page.evaluate(async (depth) => {
    const { initSync, Thinker } = await import("/core.js");
    initSync({ module: await (await fetch("/core.wasm")).arrayBuffer() });
    const started = performance.now();
    const thinker = new Thinker();
    const ready = performance.now();
    const nodes = Number(thinker.bench(depth));
    return { nodes, tablesMs: ready - started, searchMs: performance.now() - ready };
  }, depth);
}
