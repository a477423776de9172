// One walk through every screen, state and dialog, for the checks that must hold on all of them.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  BLANK,
  cpuMatch,
  game,
  statistics,
  twoPlayerMatch,
  writeHistory,
} from "../../support/saves.js";

/** As wide as names can be. They alone may be cut short. */
export const LONG_NAMES = [
  "Maximiliane Wollenweberg",
  "さくらさくらさくらさくらさくらさくらさくらさくら",
];

const WON = game("x");
const MIDDLE = WON.slice(0, 20);
const ALMOST = WON.slice(0, -1);
const DRAWN = game("draw-despite-more-boards");

/** Ways of getting about that work in any language. `t` is its catalogue. */
async function guide(player, language, stop) {
  const { app } = player;
  const { [language]: t } = await import(`../../../ui/src/words/${language}.ts`);
  const has = (kind) => (screen) => screen.kind === kind || screen.status?.kind === kind;
  async function go(action, arrived) {
    app.dispatch(action);
    return app.until(typeof arrived === "string" ? has(arrived) : arrived);
  }
  return {
    ...{ app, player, t, stop, has, go },
    save: (settings) => ({ settings: { language, ...settings } }),
    open: (page) => go({ kind: "open", page }, (it) => it.kind === page && it.matches !== null),
    play: (move, arrived) => go({ kind: "play", move, turn: app.view.screen.board.turn }, arrived),
    async dialog(name, opener, inside) {
      await player.button(opener).first().click();
      await inside?.();
      await stop(name);
      await player.press(t.common.close);
    },
  };
}

async function pages({ app, player, t, stop, go, save, open, dialog }) {
  await player.open(save());
  await stop("first menu");
  await dialog("CPU options", t.menu.cpuOptions);
  for (const page of ["statistics", "history", "guide", "learn", "puzzles", "settings"]) {
    await open(page);
    await stop(`first ${page}`);
  }
  await dialog("shortcuts", t.shortcuts.title);

  const fates = ["win", "loss", "draw", "win"];
  const recent = Array.from({ length: 20 }, (_, at) => ({ level: "expert", fate: fates[at % 4] }));
  const counts = { wins: 1234, draws: 567, losses: 8901, assistedWins: 100, bestStreak: 25 };
  writeHistory(app.folder, 365);
  await player.open({
    ...save({ names: LONG_NAMES, level: "beginner" }),
    unfinished: [twoPlayerMatch(MIDDLE, LONG_NAMES), cpuMatch(MIDDLE)],
    statistics: { ...statistics("expert", counts, recent), points: 250_000 },
    pairs: [{ names: LONG_NAMES, score: { wins: [12, 10], draws: 3 } }],
    progress: { ...BLANK.progress, lessons: ["nineBoards", "sending"] },
  });
  await stop("menu");
  await dialog("two-player options", t.menu.twoPlayerOptions, async () => {
    await player.role("textbox").first().fill("a".repeat(25));
    await player.front.locator("[aria-invalid]").waitFor();
  });
  await open("statistics");
  await stop("statistics");
  await dialog("reset question", t.statistics.resetAll);
  await open("history");
  await stop("history");
  await dialog("paste, refused", t.sharing.pasteTitle, async () => {
    await player.role("textbox").fill("5-5 4-4");
    await player.press(t.result.review);
    await player.sees(t.sharing.hadToPlay("O", 5));
  });

  await app.kill();
  for (const file of ["save.json", "save.previous.json"]) writeFileSync(join(app.folder, file), "");
  await app.launch();
  const setting = save().settings;
  await go({ kind: "change", setting }, (_, view) => view.settings.language === setting.language);
  await stop("menu with a notice");
}

async function matches({ app, player, t, stop, has, go, save, play, dialog }) {
  const shown = (name) => stop(name, { layout: "side by side" });
  await player.resume(cpuMatch([]), save());
  await shown("opening");
  await go({ kind: "hint" }, "hint");
  await shown("opening hint");
  app.holdAt(has("cpuThinking"));
  await play("5-5", "cpuThinking");
  await shown("CPU thinking");

  await player.resume(twoPlayerMatch(MIDDLE, LONG_NAMES), save({ confirmMoves: true }));
  await shown("two players");
  await player.board.locator(`[data-move="${WON[20]}"]`).click();
  await player.sees(t.match.tapAgain);
  await shown("confirming");
  await player.page.mouse.move(0, 0);
  await go({ kind: "hint" }, "hint");
  await shown("hint");
  await dialog("restart question", t.match.restart);
  await dialog("sound", t.settings.sound);
  await dialog("copied", t.sharing.copy, async () => {
    await player.press(t.sharing.formats.game);
    await player.sees(t.sharing.copied);
  });
  await go({ kind: "pause" }, "paused");
  await stop("paused");

  const run = statistics("expert", { wins: 2, winningStreak: 2, bestStreak: 2 });
  await player.resume(cpuMatch(ALMOST, "expert"), { statistics: run });
  await play(WON.at(-1), "over");
  await shown("third win");
  const slump = statistics("master", { losses: 2, losingStreak: 2 });
  await player.resume(cpuMatch(ALMOST, "master", "o"), { statistics: slump });
  await app.until(has("over"));
  await shown("third loss");
  await player.resume(twoPlayerMatch(DRAWN.slice(0, -1), LONG_NAMES));
  await play(DRAWN.at(-1), "over");
  await shown("draw");

  const facing = (name) => stop(`face to face, ${name}`, { layout: "face to face" });
  await player.resume(twoPlayerMatch([], LONG_NAMES), save({ seating: "faceToFace" }));
  await facing("opening");
  await player.resume(twoPlayerMatch(ALMOST, LONG_NAMES));
  await go({ kind: "pause" }, "paused");
  await stop("face to face, paused");
  await go({ kind: "hint" }, "hint");
  await facing("hint");
  await play(WON.at(-1), "over");
  await facing("won");
  await player.resume(twoPlayerMatch(DRAWN.slice(0, -1)));
  await play(DRAWN.at(-1), "over");
  await facing("draw");
}

async function coaching({ app, player, t, stop, has, go, save, play }) {
  await player.open(save());
  for (const [lesson, wrong, right] of [
    ["nineBoards", "1-1", "5-5"],
    ["badSend", "5-3", "5-7"],
  ]) {
    await go({ kind: "startLesson", lesson }, "trying");
    await play(wrong, "slipped");
    await stop(`lesson ${lesson}, slipped`, { layout: "lesson" });
    await play(right, ({ board }) => board.choices.length === 0);
    await stop(`lesson ${lesson}, done`, { layout: "lesson" });
  }

  const puzzle = (name) => stop(`puzzle, ${name}`, { layout: "puzzle" });
  await go({ kind: "startPuzzle", puzzle: { kind: "set", winIn: 2 } }, has("puzzle"));
  await puzzle("open");
  const { board } = await go({ kind: "hint" }, "hinted");
  await puzzle("hinted");
  const other = board.choices.find(({ move }) => move !== board.suggestion).move;
  await play(other, ({ status }) => ["wrong", "slower"].includes(status.kind));
  await puzzle("missed");

  const review = (name) => stop(`review, ${name}`, { layout: "review" });
  const text = `[X "${LONG_NAMES[0]}"]\n${WON.join(" ")}`;
  app.holdAt(has("review"));
  await go({ kind: "import", text, purpose: "review" }, "review");
  await review("starting");
  app.release();
  const { summary, moves } = await app.until((screen) => screen.summary);
  await player.text(t.review.allMoves).click();
  await review("ready");
  const [index] = summary.turningPoints;
  await go({ kind: "seek", moves: index + 1 }, ({ at }) => at === index + 1);
  await review("at a mistake");
  await go({ kind: "seek", moves: 1 }, ({ at }) => at === 1);
  await play(app.view.screen.board.choices[0].move, (screen) => screen.advice);
  await review("exploring");

  await go({ kind: "tryAgain", index }, "puzzle");
  await puzzle("retry");
  await play(moves[index].best, "solved");
  await puzzle("solved");
}

/**
 * The parts of the tour. Each calls `stop(name, { layout })` wherever there is something to check.
 * Stops with the same `layout` have their board in the same place.
 */
export const TOUR = Object.entries({ pages, matches, coaching }).map(([name, walk]) => ({
  name,
  walk: async (player, stop, language = "en") => walk(await guide(player, language, stop)),
}));
