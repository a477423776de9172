// A move on this board, beside one on Lichess's chessground and one on 81 plain buttons. They take
// turns in one browser.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile, rounded } from "../support.js";
import { find, finger, markOn, PLAYABLE, SETTLE_MS, spread } from "./finger.js";
import { anotherTab, openApp, withTab } from "./support.js";

const ROUNDS = Number(process.env.STTT_ROUNDS ?? 6);
const MOVES_A_ROUND = 5;

/** Each board gives `prepare`, which does all of a move but its last tap, and says where that is. */
export async function ours(page, site) {
  await openApp(page, site);
  await page.reload();
  const hand = await finger(page);
  await hand.press("2 Player");
  let played = 0;
  return {
    hand,
    async prepare() {
      if (await page.evaluate((it) => !document.querySelector(it), PLAYABLE)) {
        await hand.press("Rematch");
      }
      const point = await find(page, PLAYABLE, { nth: 7 * played++ });
      return { point, shows: markOn(point), spent: 0 };
    },
  };
}

async function openPeer(page, site, peer) {
  await page.route("**/peer/**", (route) => {
    const [, name] = route.request().url().split("/peer/");
    const folder = name.startsWith("chessground/")
      ? "node_modules/@lichess-org"
      : "tests/bench/web/peer";
    return route.fulfill({ path: `${folder}/${name}` });
  });
  await page.goto(`${site.url}peer/${peer}.html`);
  return finger(page);
}

async function floor(page, site) {
  const hand = await openPeer(page, site, "floor");
  return {
    hand,
    async prepare() {
      if (await page.evaluate((it) => !document.querySelector(it), PLAYABLE)) await page.reload();
      const point = await find(page, PLAYABLE);
      return { point, shows: markOn(point), spent: 0 };
    },
  };
}

async function chessground(page, site) {
  const hand = await openPeer(page, site, "chessground");
  const square = ([file, rank]) => ({
    x: 31 + 50 * "abcdefgh".indexOf(file),
    y: 31 + 50 * (8 - rank),
  });
  const knights = ["g1 f3", "b8 c6", "f3 g1", "c6 b8"];
  let played = 0;
  return {
    hand,
    async prepare() {
      const [from, to] = knights[played++ % knights.length].split(" ").map(square);
      return { point: to, shows: "square.last-move", spent: await hand.work(from) };
    },
  };
}

async function playRound({ hand, prepare }, { waits, lastTaps, moves }) {
  await hand.slow();
  for (let move = 0; move < MOVES_A_ROUND; move++) {
    const { point, shows } = await prepare();
    waits.push(await hand.wait(point, shows));
    await sleep(SETTLE_MS);
  }
  await hand.slow(false);
  for (let move = 0; move < MOVES_A_ROUND; move++) {
    const { point, spent } = await prepare();
    lastTaps.push(await hand.work(point));
    moves.push(spent + lastTaps.at(-1));
  }
}

export function webBoard() {
  return withTab(async (page, site) => {
    const boards = [await ours(page, site)];
    for (const peer of [chessground, floor]) boards.push(await peer(await anotherTab(page), site));
    const times = boards.map(() => ({ waits: [], lastTaps: [], moves: [] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, board] of boards.entries()) await playRound(board, times[index]);
    }
    const [mine, theirs, least] = times;
    const beside = (name) => ({
      ...spread(mine[name]),
      "chessground's median": rounded(percentile(theirs[name], 50), 1),
      "×": rounded(percentile(mine[name], 50) / percentile(theirs[name], 50), 2),
      "plain buttons' median": rounded(percentile(least[name], 50), 1),
    });
    return {
      "the wait for a mark, slowed": beside("waits"),
      "the page's thread, for a move": beside("moves"),
      "the same, beside chessground's second tap alone": beside("lastTaps"),
    };
  });
}
