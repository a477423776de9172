// The thread behind `makeSave`. It plays a description out on the web app's real core, with the
// date and the CPU's moves of its own choosing, and so never needs to know the files' format.

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { initSync, Model, Thinker } from "../../ui/core/core.js";
import { actions, changes } from "./actions.js";

const DAY_MS = 86_400_000;

const clock = { date: 0, uptime: 0 };
performance.now = () => clock.uptime;
globalThis.Date = class extends Date {
  constructor() {
    super(clock.date);
  }
};
initSync({ module: readFileSync(new URL("../../ui/core/core_bg.wasm", import.meta.url)) });

let thinker;
const answersByJob = new Map();

/** The engine's answers. Many saves hold the same game, which is then reviewed only once. */
function think(id, job) {
  const key = JSON.stringify(job);
  if (!answersByJob.has(key)) {
    const answers = [];
    thinker ??= new Thinker();
    const tell = (told) => answers.push(JSON.parse(told).answer);
    thinker.run(JSON.stringify({ id, job }), tell, () => false);
    answersByJob.set(key, answers);
  }
  return answersByJob.get(key);
}

/** The part of `model.worker.ts` that is needed here, over files in memory. */
class Core {
  files = {};
  view;
  #model;
  #job;

  async open() {
    const { files } = this;
    const store = {
      list: async () => Object.keys(files),
      read: async (name) => files[name],
      async apply(all) {
        for (const [kind, name, detail] of all) {
          if (kind === "rename" && name in files) files[detail] = files[name];
          if (kind === "write") files[name] = detail;
          else delete files[name];
        }
      },
    };
    // The ids of jobs count up from the seed, and must survive `JSON.parse`.
    this.#model = await Model.open(store, false, BigInt(randomInt(2 ** 47)));
    this.#carryOut(await this.#model.subscribe(false));
  }

  close() {
    this.#model.free();
  }

  async act(action) {
    const cues = this.#carryOut(await this.#model.act(JSON.stringify(action)));
    const refusal = cues.find(({ kind }) => kind === "refused");
    if (refusal) throw new Error(`${JSON.stringify(action)}: ${JSON.stringify(refusal)}`);
  }

  async playAsCpu(move) {
    await this.#skipPause();
    await this.#answer(() => [{ CpuMove: move }]);
  }

  async finishJobs() {
    while (this.#job) await this.#answer(think);
  }

  async #answer(answersTo) {
    const { id, job } = JSON.parse(this.#job);
    for (const answer of answersTo(id, job)) {
      this.#carryOut(await this.#model.answer(JSON.stringify({ id, answer })));
    }
  }

  async #skipPause() {
    clock.uptime += 1000;
    this.#carryOut(await this.#model.alarm());
  }

  /** Gives the cues. */
  #carryOut(effects) {
    return effects.flatMap(([kind, detail]) => {
      if (kind === "think") this.#job = detail;
      if (kind !== "show") return [];
      const { view, cues } = JSON.parse(detail);
      this.view = view;
      return cues;
    });
  }
}

async function change(core, settings) {
  for (const action of changes(settings)) await core.act(action);
}

const play = (core, move) => core.act(actions.play(move, core.view.screen.board));

async function playMatch(core, { mode, moves, given = 0, end, ...terms }) {
  await change(core, terms);
  if (mode === "practice") await core.act(actions.paste(moves.slice(0, given).join(" "), "playOn"));
  else await core.act(mode === "cpu" ? actions.startCpu() : actions.startTwoPlayer());
  for (const move of moves.slice(given)) {
    await (core.view.screen.board.choices.length > 0 ? play(core, move) : core.playAsCpu(move));
  }
  if (end) await core.act(actions[end]());
  await core.act(actions.menu());
  await core.finishJobs();
}

async function missPuzzles(core, count) {
  await core.act(actions.startWinInTwo());
  for (let missed = 0; missed < count; missed++) {
    await core.act(actions.puzzleHint());
    await core.act(actions.nextPuzzle());
  }
}

async function makeSave({ at, settings, finished, unfinished, missedPuzzles }) {
  const core = new Core();
  clock.date = at - finished.length * DAY_MS;
  await core.open();
  for (const match of finished) {
    clock.date += DAY_MS;
    await playMatch(core, match);
  }
  for (const match of unfinished.toReversed()) await playMatch(core, match);
  if (missedPuzzles > 0) await missPuzzles(core, missedPuzzles);
  await change(core, settings);
  core.close();
  return core.files;
}

parentPort.on("message", async (save) => {
  const reply = await makeSave(save).then(
    (files) => ({ files }),
    (error) => ({ error }),
  );
  parentPort.postMessage(reply);
});
