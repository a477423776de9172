// From a real click on a cell to the end of the frame that draws its mark. The save lies between.

import { setTimeout as sleep } from "node:timers/promises";
import { FULL_HISTORY, percentile, rounded, withApp } from "./support.js";

const TAPS = 60;
const TWO_FRAMES_MS = 2000 / 60;
/** A player's quickest pace, which lets the last move's animations end. */
const PAUSE_MS = 600;

/** Runs in the page. */
function recordTaps() {
  window.tapTimes = [];
  const onClick = ({ target, timeStamp }) => {
    const cell = target.closest("[data-move]");
    if (!cell) return;
    const marked = new MutationObserver(() => {
      marked.disconnect();
      const patched = performance.now() - timeStamp;
      // A message that is posted as a frame begins arrives once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => tapTimes.push({ patched, painted: performance.now() - timeStamp });
      requestAnimationFrame(() => port2.postMessage(null));
    });
    marked.observe(cell, { attributeFilter: ["data-mark"] });
  };
  document.addEventListener("click", onClick, true);
}

function timeTaps(mode, saved) {
  return withApp(saved, async (app) => {
    await app.launch();
    await app.press(mode);
    await app.evaluate(recordTaps);
    for (let taps = 0; taps < TAPS; ) {
      const board = await app.myTurn();
      await sleep(PAUSE_MS);
      if (board) await app.play(board.playable[(7 * taps++) % board.playable.length]);
      else await app.press(mode === "2 Player" ? "Rematch" : "Play again");
    }
    await sleep(PAUSE_MS);
    return app.evaluate(() => tapTimes);
  });
}

export async function taps() {
  const times = {
    "two players": await timeTaps("2 Player", {}),
    "two players, full history": await timeTaps("2 Player", { matches: FULL_HISTORY }),
    "Master thinking": await timeTaps("Play vs CPU", { settings: { level: "master" } }),
  };
  const ms = (taps, stage, percent) =>
    percentile(
      taps.map((tap) => tap[stage]),
      percent,
    );
  const row = (taps) => ({
    "in the page, 95% ms": rounded(ms(taps, "patched", 95)),
    "painted, median ms": rounded(ms(taps, "painted", 50)),
    "× the first row": rounded(
      ms(taps, "painted", 50) / ms(times["two players"], "painted", 50),
      2,
    ),
    "painted, 95% ms": rounded(ms(taps, "painted", 95)),
    "% in two frames": rounded(
      (100 * taps.filter((tap) => tap.painted <= TWO_FRAMES_MS).length) / taps.length,
    ),
  });
  return Object.fromEntries(Object.entries(times).map(([name, taps]) => [name, row(taps)]));
}
