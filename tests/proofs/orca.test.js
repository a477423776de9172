// The game by ear, in the app and in Firefox. Nothing here looks at the page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { describe, test } from "node:test";
import { serve } from "../support/static-server.js";
import { BINARY } from "../window/support/app.js";
import { Desktop } from "../window/support/desktop.js";
import { Firefox } from "./support/firefox.js";
import { Listener } from "./support/listener.js";

const PLACES = {
  async app(t, name) {
    const desktop = new Desktop();
    const listener = new Listener(desktop, name);
    let app;
    t.after(() => [app?.kill(), listener.stop()] && desktop.stop());
    await desktop.start();
    await listener.start();
    app = spawn(BINARY, { env: desktop.env, stdio: "ignore" });
    return listener;
  },
  async Firefox(t, name) {
    const [site, firefox] = [await serve(), new Firefox()];
    const listener = new Listener(firefox.desktop, name);
    t.after(() => [site.stop(), listener.stop()] && firefox.remove());
    await firefox.desktop.start();
    await listener.start();
    await firefox.visit(site.url);
    return listener;
  },
};

const PLAYABLE = /Board (\d), ([a-z ]+), empty, (sends|gives|ends)/g;
const RESULT = /You beat|Echo wins|a draw/;
/** A review's first sentence. "The review is ready" comes before it only after a wait. */
const GIST = /(was|were) (ahead|winning|close)|came back/;
const MY_TURN = /X to play in (any board|board (\d))/;

/** Plays the cell that has the focus, of which Orca has just `said`, and hears the answer. */
async function playHere(listener, said) {
  const [, board, place] =
    [...said.matchAll(PLAYABLE)].at(-1) ?? assert.fail(`no cell in: ${said}`);
  const forced = MY_TURN.exec(said)?.[2];
  if (forced) assert.equal(board, forced);
  const answer = await listener.press("Return", new RegExp(`${MY_TURN.source}|${RESULT.source}`));
  assert.match(answer, new RegExp(`X played board ${board}, ${place}\\.`));
  assert.doesNotMatch(answer, /grayed/);
  if (!RESULT.test(answer)) assert.equal(answer.match(/O played board \d, [a-z ]+\./g).length, 1);
  return answer;
}

for (const [place, open] of Object.entries(PLACES)) {
  describe(place, () => {
    async function atTheMenu(t, name) {
      const listener = await open(t, `${place}-${name}`);
      await listener.hears(/Super Tic-Tac-Toe.*(heading|notification)|notification Super/);
      return listener;
    }

    test("a whole match, and its review", async (t) => {
      const listener = await atTheMenu(t, "match");
      await listener.tabTo(/Play vs CPU/);
      await listener.press("Return", MY_TURN);
      let said = await listener.press("Up", /Board 5, top middle, empty, sends O to board 2/);
      while (!RESULT.test(said)) said = await playHere(listener, said);

      await listener.tabTo(/Review push button/);
      await listener.press("Return", GIST);
      await listener.tabTo(/Whole match/);
      await listener.press("Return", /Review/);
      await listener.tabTo(/Previous move/);
      await listener.press("Return", /Move \d+/);
    });

    test("the first minute, and the path", async (t) => {
      const listener = await atTheMenu(t, "first-minute");
      await listener.tabTo(/Start/);
      await listener.press("Return", /Three boards in a row win! Try board 3, middle right/);
      await listener.press("Return", /Your cell picks their board\. Try board 5, top right/);
      await listener.press("Return", /Their cell picks your board\. Try board 7/);
      await listener.press("Return", /Play anywhere/);
      await listener.press("Escape", /Start/);
      await listener.tabTo(/Journey/);
      await listener.press("Return", /The first minute.*Your next step/);
    });

    test("a daily puzzle, and its hint", async (t) => {
      const listener = await atTheMenu(t, "puzzle");
      await listener.tabTo(/Puzzles/);
      await listener.press("Return", /Puzzles/);
      await listener.tabTo(/Easy/);
      await listener.press("Return", /win in \d move/);
      await listener.tabTo(/Hint/);
      await listener.press("Return", /board \d/i);
    });

    test("setting up a tournament, and a match with a friend", async (t) => {
      const listener = await atTheMenu(t, "together");
      await listener.tabTo(/Choose players and options/);
      await listener.press("Return", /2 Player/);
      await listener.tabTo(/Safety net/i);
      await listener.tabTo(/Tournament/);
      assert.doesNotMatch(await listener.press("Return", /Tournament/), /blank/);
      await listener.tabTo(/Add a guest/);
      await listener.tabTo(/Start/);
      await listener.press("Return", /Enter a name/);
      await listener.press("Escape", /./);
      await listener.tabTo(/Play a friend/);
      await listener.press("Return", /Play a friend/);
      await listener.tabTo(/New match/);
      await listener.press("Return", /New match/);
      await listener.tabTo(/Live|link for each move/i);
    });

    test("the pause, and a question within it", async (t) => {
      const listener = await atTheMenu(t, "dialogs");
      await listener.tabTo(/Play vs CPU/);
      await playHere(listener, await listener.press("Return", MY_TURN));
      assert.match(await listener.press("Escape", /Paused/), /Resume/);
      await listener.tabTo(/Resign/);
      assert.match(await listener.press("Return", /Resign this match.*Echo wins/), /Cancel/);
      await listener.press("Escape", /Resign/);
      await listener.press("Escape", /Board \d, [a-z ]+, empty/);
      await listener.press("question", /Keyboard shortcuts/);
      await listener.press("Escape", /Board \d, [a-z ]+, empty/);
      await listener.press("Escape", /Paused/);
      await listener.tabTo(/Menu/);
      await listener.press("Return", /Super Tic-Tac-Toe|Play vs CPU/);
    });
  });
}
