// The core's two workers: what they compute, and what happens when one is cancelled or dies.

import { readFileSync } from "node:fs";
import { benchInPage } from "../../support/web-engine.js";
import { beforeWorker, expect, seed, test, visit, workerOf } from "./support.js";

async function againstTheCpu(page, site, level = "beginner") {
  await seed(page, site, { settings: { level } });
  const player = await visit(page, site);
  await player.press("Play vs CPU");
  await expect(player.playable).toHaveCount(81);
  return player;
}

test("the search visits the very nodes that it does natively", async ({ page, site }) => {
  const tests = readFileSync("src-tauri/crates/engine/tests/engine/search.rs", "utf8");
  const [, depth, pinned] = /bench\((\d+)\), ([\d_]+)/.exec(tests);
  const { nodes } = await benchInPage(page, site, Number(depth));
  expect(nodes).toBe(Number(pinned.replaceAll("_", "")));
});

test("the menu and a first move need no engine", async ({ page, site }) => {
  await againstTheCpu(page, site);
  expect(page.workers().map((it) => it.url())).toEqual([expect.stringContaining("model.worker")]);
});

/** Runs in a worker. Master's time is never up. */
function stopTheClock() {
  performance.now = () => {
    performance.now = () => 0;
    console.log("searching");
    return 0;
  };
}

test("a cancelled search stops, and its worker takes the next job", async ({ page, site }) => {
  await beforeWorker(page, "thinker", stopTheClock);
  const player = await againstTheCpu(page, site, "master");
  const searching = page.waitForEvent("console", (it) => it.text() === "searching");
  await player.play("5-5");
  await searching;
  const workers = page.workers();
  await player.press("Undo");
  await player.askForTheMove();
  expect(page.workers()).toEqual(workers);
});

test("the CPU plays where its worker can see no ticket", async ({ page, site }) => {
  await beforeWorker(page, "thinker", () => {
    XMLHttpRequest.prototype.send = () => {
      throw new DOMException("Refused by the host's policy", "NetworkError");
    };
  });
  const player = await againstTheCpu(page, site);
  await player.play("5-5");
  await player.seesMarkCount(2);
});

test("a search that never ends holds up neither a tap nor the next job", async ({ page, site }) => {
  const player = await againstTheCpu(page, site);
  await player.play("5-5");
  await player.seesMarkCount(2);
  const stuck = await workerOf(page, "thinker");
  await stuck.evaluate(() => {
    self.onmessage = () => {
      console.log("searching");
      for (;;);
    };
  });
  const searching = page.waitForEvent("console", (it) => it.text() === "searching");
  await player.press("Hint");
  await searching;
  await player.press("Undo");
  await player.seesMarks([]);
  await player.play("1-1");
  await player.seesMarkCount(2);
  await expect.poll(() => page.workers().includes(stuck)).toBe(false);
});

/** Runs in a worker. The core reads this clock in every call, and is torn down as by a panic. */
function breakTheClock() {
  performance.now = () => {
    throw new WebAssembly.RuntimeError("a deliberate fault");
  };
}

test("a dead thinker is a notice, and is replaced", async ({ page, site }) => {
  // Only Master reads the clock.
  const player = await againstTheCpu(page, site, "master");
  await player.askForTheMove();
  await (await workerOf(page, "thinker")).evaluate(breakTheClock);
  await player.play("5-5");
  await player.sees("The CPU stopped without an answer");
  await player.press("Resume");
  await player.seesMarkCount(2);
  await expect(player.text("The CPU stopped")).toBeHidden();
});

test("a dead model is a notice, and the match goes on from its save", async ({ page, site }) => {
  const player = await againstTheCpu(page, site);
  await player.play("5-5");
  await player.seesMarkCount(2);
  await (await workerOf(page, "model")).evaluate(breakTheClock);
  await player.press("Pause");
  await expect(player.role("alert")).toContainText("started again from its last save");
  await player.press("Resume");
  await player.seesMarkCount(2);
});

test("a model that cannot start says so, and can be tried again", async ({ page, site }) => {
  await beforeWorker(page, "model", breakTheClock);
  await page.goto(site.url);
  await expect(page.getByRole("heading")).toHaveText("The game could not start");
  await page.context().unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Play vs CPU")).toBeVisible();
});

for (const [fault, spoil] of Object.entries({
  "did not arrive": () => ({ status: 404, body: "Not found" }),
  "arrived empty": () => ({ body: "" }),
  "was cut short": (whole) => ({ body: whole.subarray(0, whole.length >> 1) }),
  "was damaged": (whole) => ({ body: whole.fill(255, 100, 108) }),
})) {
  test(`a core that ${fault} says so`, async ({ page, site }) => {
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({
        contentType: "application/wasm",
        ...spoil(await (await route.fetch()).body()),
      }),
    );
    await page.goto(site.url);
    await expect(page.getByRole("heading")).toHaveText("The game could not start");
  });
}

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("a browser that cannot compile the core gets the plain message", async ({ page, site }) => {
    await beforeWorker(page, "model", () => {
      WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError("simd128"));
    });
    await page.addInitScript(() => {
      WebAssembly.validate = () => false;
    });
    await page.goto(site.url);
    await expect(page.getByRole("heading")).toHaveText("Dieser Browser ist zu alt");
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
