// How long a live move takes to show on the other device, through the real relay on this machine.
// `node tests/bench/live.js`, after `npm run build:web`.

import { chromium } from "@playwright/test";
import { headlessOptions } from "../support/chromium.js";
import { startRelay } from "../support/relay.js";
import { game } from "../support/saves.js";
import { serve } from "../support/static-server.js";

const [relay, site] = [await startRelay(), await serve()];
const browser = await chromium.launch(headlessOptions);
try {
  const options = { viewport: { width: 360, height: 640 }, serviceWorkers: "block" };
  const pages = [await browser.newPage(options), await browser.newPage(options)];
  const press = (page, name) => page.getByRole("button", { name }).last().dispatchEvent("click");
  const [host, guest] = pages;
  await host.goto(site.url);
  for (const name of ["Play a friend", "New match", /^Live$/, "Invite", "QR code"])
    await press(host, name);
  await guest.goto(await host.locator("dialog input").last().inputValue());
  while (await host.locator("dialog").count()) await press(host, "Close");
  await press(guest, "Join");
  await guest.getByText("Their turn").first().waitFor();

  const times = [];
  for (const [index, move] of game("draw").entries()) {
    const [mover, other, cell] = [
      pages[index % 2],
      pages[1 - (index % 2)],
      `[data-move="${move}"]`,
    ];
    await other.evaluate(noteWhenPainted, cell);
    await mover.waitForTimeout(700);
    const tapped = await mover.evaluate(tap, cell);
    times.push((await other.evaluate(() => window.painted)) - tapped);
  }
  await host.waitForTimeout(1000);
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * times.length)];
  console.log(`${times.length} moves: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms`);
  console.log(`${relay.requests().length} requests`);
} finally {
  await Promise.all([browser.close(), relay.stop(), site.stop()]);
}

function tap(cell) {
  const now = Date.now();
  document.querySelector(cell).click();
  return now;
}

/** A task that is queued from an animation frame runs once that frame has been drawn. */
function noteWhenPainted(cell) {
  window.painted = new Promise((done) => {
    new MutationObserver(() =>
      requestAnimationFrame(() => setTimeout(() => done(Date.now()))),
    ).observe(document.querySelector(cell), { attributeFilter: ["data-mark"] });
  });
}
