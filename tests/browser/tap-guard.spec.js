// What the tap guard drops, and what it must let through. double-taps.spec.js tries every control.
// The tests take touch and mouse in turn, or with STTT_ALL_TAPS=1 both.

import { actions } from "../support/actions.js";
import { cpuMatch, game, resignations, twoPlayerMatch } from "../support/saves.js";
import { test as base, expect } from "./support/fixture.js";
import { drawn, Hand } from "./support/pace.js";

const OPENING = ["5-5", "5-1", "1-5", "5-2", "2-5", "5-9"];
const WON = game("x");
const GAP_MS = 150;

const test = base.extend({
  pointer: ["touch", { option: true }],
  hand: ({ page, devtools, pointer }, use) => use(new Hand(page, devtools, pointer)),

  /** Taps twice on one spot, and returns the kinds of the actions that were sent. */
  doubleTap: ({ app, hand }, use) =>
    use(async (target, { beforeTheFrame = false } = {}) => {
      await target.waitFor?.();
      const start = app.sent.length;
      app.hold();
      const spot = await hand.tap(target);
      if (!beforeTheFrame) await app.release(app.sent.length - start);
      await hand.tapAfter(GAP_MS, spot);
      if (beforeTheFrame) await app.release(app.sent.length - start);
      return kindsSince(app, start);
    }),
});

test.use({ hasTouch: true });

function kindsSince(app, start) {
  return app.sent.slice(start).filter((kind) => kind !== "dialog");
}

/** The middle of where two boxes overlap. A test of what lies under a button needs that they do. */
function overlap(one, other) {
  const middle = (start, size) => {
    const from = Math.max(one[start], other[start]);
    const to = Math.min(one[start] + one[size], other[start] + other[size]);
    expect(to - from, "the overlap").toBeGreaterThan(4);
    return (from + to) / 2;
  };
  return { x: middle("x", "width"), y: middle("y", "height") };
}

async function openPuzzle({ app, player }) {
  await player.open();
  app.dispatch(actions.startWinInTwo());
  await app.until(({ kind }) => kind === "puzzle");
  app.dispatch(actions.puzzleHint());
  const { board } = await app.until(({ status }) => status.kind === "hinted");
  const wrong = board.choices.find(({ move }) => move !== board.suggestion).move;
  return { right: board.suggestion, wrong };
}

async function openReview({ app, player }) {
  await player.open();
  app.dispatch(actions.paste(OPENING.join(" "), "review"));
  await app.until(({ story }) => story);
  await player.act(actions.seekReview(OPENING.length, app.view.screen));
}

/** Leaves the CPU's winning move on its way, until `app.release(1)`. */
async function letTheCpuThinkOfWinning({ app, player }) {
  await player.open({ unfinished: [cpuMatch(WON.slice(0, -1), "master", "o")] });
  app.holdAt(({ status }) => status?.kind === "cpuThinking");
  await player.press("Resume");
  await app.until(({ status }) => status?.kind === "cpuThinking");
}

let turn = 0;

function tapTest(title, run) {
  const pointers = ["touch", "mouse"];
  for (const pointer of process.env.STTT_ALL_TAPS ? pointers : [pointers[turn++ % 2]]) {
    test.describe(() => {
      test.use({ pointer });
      test(`${title}, by ${pointer}`, run);
    });
  }
}

test.describe("a double tap", () => {
  tapTest("on Play vs CPU shows the choice, and erases nothing", async ({ doubleTap, player }) => {
    await player.open({ unfinished: [cpuMatch(OPENING)] });
    const opener = await player.button("Play vs CPU").boundingBox();
    await player.press("Play vs CPU");
    const spot = overlap(opener, await player.button("New match").boundingBox());
    await player.press("Close");
    expect(await doubleTap(spot)).toEqual([]);
    await player.press("Resume");
    await player.seesMarks(OPENING);
  });

  tapTest("on the opponents' button moves no slider", async ({ doubleTap, player }) => {
    await player.open();
    const opener = await player.button("Choose difficulty and side").boundingBox();
    await player.press("Choose difficulty and side");
    const spot = overlap(opener, await player.role("slider").boundingBox());
    await player.press("Back");
    await player.sees("2 Player");
    expect(await doubleTap(spot)).toEqual(["open"]);
    await expect(player.role("slider")).toHaveValue("600");
  });

  tapTest("on Resume plays no move", async ({ doubleTap, player }) => {
    await player.open({ unfinished: [twoPlayerMatch(OPENING)] });
    await player.press("Resume");
    const board = await player.board.boundingBox();
    await player.press("Menu");
    await player.sees("Play vs CPU");
    const spot = overlap(board, await player.button("Resume").boundingBox());
    expect(await doubleTap(spot)).toEqual(["start"]);
    await player.press("Pause");
    expect(await doubleTap(player.button("Resume"))).toEqual(["resume"]);
    await player.seesMarks(OPENING);
  });

  tapTest("on Restart's confirmation plays no move", async ({ doubleTap, player }) => {
    await player.resume(cpuMatch(OPENING));
    await player.press("Restart");
    expect(await doubleTap(player.button("Restart"))).toEqual(["restart"]);
    await player.seesMarks([]);
  });

  tapTest("on Pause leaves the match paused", async ({ doubleTap, player }) => {
    await player.resume(cpuMatch(OPENING));
    expect(await doubleTap(player.button("Pause"))).toEqual(["pause"]);
    await expect(player.dialog("Paused")).toBeVisible();
  });

  tapTest(
    "on a puzzle's cell, Try again or Next is one step",
    async ({ app, doubleTap, player }) => {
      const { right, wrong } = await openPuzzle({ app, player });
      expect(await doubleTap(player.cell(wrong))).toEqual(["play"]);
      expect(await doubleTap(player.button("Try again"))).toEqual(["undo"]);
      await player.play(right);
      await app.until(({ goal, status }) => goal.left === 1 && status.kind === "trying");
      await player.press("Hint");
      const { board } = await app.until(({ status }) => status.kind === "hinted");
      await player.play(board.suggestion);
      expect(await doubleTap(player.button("Next"))).toEqual(["next"]);
      expect(app.view.screen).toMatchObject({ round: { number: 2 }, status: { kind: "trying" } });
    },
  );

  tapTest("that closes a dialog presses nothing under it", async ({ doubleTap, player }) => {
    await player.resume(cpuMatch(OPENING));
    await player.press("Restart");
    expect(await doubleTap(player.button("Close"))).toEqual([]);
    const menu = await player.page.getByRole("button", { name: "Menu" }).boundingBox();
    await player.press("Restart");
    expect(await doubleTap(menu), "on the backdrop").toEqual([]);
    await expect(player.dialog()).toHaveCount(0);
  });

  tapTest("on Newer turns one page", async ({ app, doubleTap, player }) => {
    await player.open({ finished: resignations(51) });
    await player.press("History");
    for (const beforeTheFrame of [false, true]) {
      app.dispatch(actions.historyPage(2));
      await app.until(({ page, matches }) => page === 2 && matches);
      expect(await doubleTap(player.button("Newer"), { beforeTheFrame })).toEqual(["turnTo"]);
      await app.until(({ page, matches }) => page === 1 && matches);
    }
  });

  tapTest("on Back, quicker than its frame, goes back once", async ({ doubleTap, player }) => {
    await player.open();
    await player.press("Statistics");
    expect(await doubleTap(player.button("Back"), { beforeTheFrame: true })).toEqual(["back"]);
  });

  tapTest(
    "on a tool, just as the match ends, presses no result button",
    async ({ app, hand, player }) => {
      await letTheCpuThinkOfWinning({ app, player });
      const start = app.sent.length;
      const spot = await hand.tap(player.button("Hint"));
      await hand.dateChanges(50);
      await app.release(1);
      await player.sees("Rex wins!");
      await hand.tapAfter(GAP_MS, spot);
      expect(kindsSince(app, start)).toEqual([]);
    },
  );

  tapTest("with a third tap is still one", async ({ hand, player }) => {
    await player.resume(cpuMatch(OPENING));
    const spot = await hand.tap(player.button("Restart"));
    for (const ms of [250, 500]) {
      await hand.tapAfter(ms, spot);
      await expect(player.dialog()).toHaveCount(1);
    }
  });
});

test.describe("one tap on a tool presses no result button", () => {
  tapTest("when the CPU has just ended the match", async ({ app, hand, player }) => {
    await letTheCpuThinkOfWinning({ app, player });
    await hand.tap(player.text("Master").first());
    const [start, pause] = [app.sent.length, await player.button("Pause").boundingBox()];
    await hand.dateChanges(1000);
    await app.release(1);
    await player.sees("Rex wins!");
    await hand.tapAfter(1200, pause);
    expect(kindsSince(app, start)).toEqual([]);
    await hand.tapAfter(1600, pause);
    expect(kindsSince(app, start), "once it has been seen").toEqual(["playAgain"]);
  });

  tapTest("when it ends between the press and the release", async ({ app, hand, player }) => {
    await letTheCpuThinkOfWinning({ app, player });
    const start = app.sent.length;
    await hand.tapAround(player.button("Pause"), () => app.release(1));
    await player.sees("Rex wins!");
    expect(kindsSince(app, start)).toEqual([]);
  });
});

test.describe("nothing holds back", () => {
  tapTest("Undo", async ({ doubleTap, player }) => {
    await player.resume(twoPlayerMatch(OPENING));
    await doubleTap(player.button("Undo"));
    await doubleTap(player.button("Undo"), { beforeTheFrame: true });
    await player.seesMarks(OPENING.slice(0, -4));
  });

  tapTest("stepping through moves", async ({ app, doubleTap, player }) => {
    await openReview({ app, player });
    await doubleTap(player.button("Previous move"));
    await doubleTap(player.button("Previous move"), { beforeTheFrame: true });
    await player.seesMarks(OPENING.slice(0, -4));
    await doubleTap(player.button("Next move"));
    await player.seesMarks(OPENING.slice(0, -2));
  });

  tapTest("a switch, or its label", async ({ doubleTap, player }) => {
    await player.open();
    await player.press("Settings");
    for (const target of [player.role("switch", "Confirm moves"), player.text("Confirm moves")]) {
      expect(await doubleTap(target)).toEqual(["change", "change"]);
    }
  });

  tapTest("a slider", async ({ app, hand, player }) => {
    await player.resume(cpuMatch([]), { settings: { sound: { on: true, volume: 0 } } });
    await player.press("Pause", "Sound");
    const { x, y } = await hand.tap(player.role("slider").first());
    await app.until((_, { settings }) => settings.sound.volume === 50);
    await hand.tapAfter(GAP_MS, { x: x + 40, y });
    await app.until((_, { settings }) => settings.sound.volume > 50);
  });

  tapTest("the second tap of Confirm moves", async ({ doubleTap, player }) => {
    await player.resume(twoPlayerMatch([]), { settings: { confirmMoves: true } });
    expect(await doubleTap(player.cell("5-3"))).toEqual(["play"]);
    await player.seesMarks(["5-3"]);
  });

  tapTest("a quick press elsewhere, on what has just appeared", async ({ hand, player }) => {
    await player.resume(twoPlayerMatch(OPENING));
    await hand.tap(player.button("Restart"));
    await hand.tapAfter(80, player.button("Restart"));
    await player.seesMarks([]);
  });

  tapTest("a quick press on a neighbour", async ({ app, hand, player }) => {
    await player.resume(twoPlayerMatch(OPENING));
    const { x, y } = await player.button("Hint").boundingBox();
    const start = app.sent.length;
    await hand.tap({ x: x - 20, y: y + 20 });
    await hand.tapAfter(80, { x: x + 15, y: y + 20 });
    expect(kindsSince(app, start)).toEqual(["undo", "hint"]);
  });

  tapTest("steady tapping on one button", async ({ app, hand, player }) => {
    await openPuzzle({ app, player });
    const spot = await hand.tap(player.button("Skip"));
    for (const ms of [250, 500, 900]) await hand.tapAfter(ms, spot);
    await app.until(({ round }) => round.number === 4);
  });

  tapTest("a key", async ({ hand, player }) => {
    await player.resume(twoPlayerMatch(OPENING));
    const spot = await hand.tap(player.button("Restart"));
    await hand.tapAfter(GAP_MS, spot);
    await player.keys("Tab", "Enter");
    await player.seesMarks([]);
  });

  tapTest("a tap after Escape or the system's Back", async ({ app, hand, player }) => {
    await player.resume(twoPlayerMatch(OPENING));
    for (const goBack of [() => player.keys("Escape"), () => app.pressBack()]) {
      const spot = await hand.tap(player.button("Restart"));
      await goBack();
      await expect(player.dialog()).toHaveCount(0);
      await hand.tapAfter(300, spot);
      await player.press("Cancel");
    }
  });
});

/** Runs in the page, and sends what each browser does for a screen reader's click. */
const SCREEN_READER_CLICKS = {
  Chromium(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const event = { bubbles: true, cancelable: true, pointerType: "mouse", pointerId: 1 };
    Object.assign(event, { clientX: x + width / 2, clientY: y + height / 2 });
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      const [buttons, detail] = [Number(!type.endsWith("up")), Number(type === "click")];
      control.dispatchEvent(new PointerEvent(type, { ...event, buttons, detail }));
    }
  },
  WebKit(control) {
    for (const type of ["mousedown", "mouseup", "click"]) {
      control.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }));
    }
  },
};

for (const [browser, click] of Object.entries(SCREEN_READER_CLICKS)) {
  test(`nothing holds back a screen reader's clicks, as ${browser} sends them`, async ({
    app,
    page,
    player,
  }) => {
    await openPuzzle({ app, player });
    const start = app.sent.length;
    const twice = `isHurrying = true; for (const _ of [1, 2]) ({ ${click} }).${browser}(skip)`;
    await player.button("Skip").evaluate((skip) => void Object.assign(window, { skip }));
    await page.evaluate(twice);
    await drawn(page);
    expect(kindsSince(app, start)).toEqual(["next", "next"]);
  });
}
