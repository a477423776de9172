// What the page may and may not do inside the real web view.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { newApp } from "./support/app.js";
import { until } from "./support/desktop.js";

test("the page loads its own font and styles, and cannot reach a server", async (t) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;

  const app = await newApp(t);
  await until("the font", () =>
    app.evaluate(() => [...document.fonts].some((font) => font.status === "loaded")),
  );
  const fetched = await app.evaluate(
    (url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false),
    url,
  );
  assert.equal(fetched, false);

  await app.evaluate((url) => location.assign(url), url);
  await app.press("2 Player");
  await app.play("5-3");
  assert.equal(requests, 0);
});

test("a game travels through the system's clipboard", async (t) => {
  const app = await newApp(t);
  await app.press("2 Player");
  await app.play("5-3");
  await app.press("Copy");
  await app.press("Copy match");
  const textArea = () => app.evaluate(() => document.querySelector("dialog[open] textarea").value);
  const copied = await until("the copy", textArea);
  assert.match(copied, /1\. 5-3/);

  await app.press("Close");
  await app.press("Menu");
  await app.press("History");
  await app.press("Paste a match");
  await app.press("Paste");
  assert.equal(await until("the paste", textArea), copied);
});
