// Kills with a change to people, a clock, a rating, a link or a restore in flight, for both shells.
// The test takes the page's place, and reads what is kept from a backup.

import assert from "node:assert/strict";
import { actions } from "./actions.js";
import { KILLS, randomBelow, SEED } from "./kills.js";

/**
 * Runs in the page, whose `toCore` sends an action and whose `onFrame` is given each frame. It gives
 * the frame that has `cue`, or else one that surely follows the action: that of a later refusal.
 */
export async function act(action, cue) {
  const answer = new Promise((done) => {
    const answers = ({ kind }) => kind === cue || kind === "refused";
    window.onFrame = (frame) => frame.cues.some(answers) && done(frame);
  });
  await toCore(action);
  if (!cue) await toCore({ kind: "switchPerson", id: "0" });
  return answer;
}

const countOf = (moves) => moves.split(" ").filter(Boolean).length;

async function backUp(shell) {
  const { cues } = await shell.act(actions.backUp(), "backedUp");
  return cues.find(({ kind }) => kind === "backedUp").text;
}

/** All that a change could lose, double or leave half done. */
function summaryOf(backup) {
  const { people, finished, unfinished } = JSON.parse(backup).save;
  const timed = unfinished.find(({ clocks }) => clocks);
  const person = ({ id, name, statistics, standing, links }) => ({
    name,
    losses: statistics.overall.losses,
    rated: standing.trail.length,
    filed: finished.filter(({ owners }) => owners.includes(id)).length,
    sent: links.filter(({ match }) => countOf(match.moves) > 0).length,
  });
  return {
    people: people.map(person),
    timed: timed && { moves: countOf(timed.moves), times: timed.clocks.afterMoves.length },
  };
}

const addition = (name) => actions.addPerson(name, "teal");
const play = ({ view }) => actions.play("5-5", view.screen.board);

/**
 * Each prepares a change for `me`, the newest person. It gives the action, what it does to the
 * summary and, if it waits for the history, the cue that ends it.
 */
const CHANGES = {
  add(_shell, _me, kill) {
    const blank = { name: `Person ${kill}`, losses: 0, rated: 0, filed: 0, sent: 0 };
    return [addition(blank.name), (it) => it.people.push(blank)];
  },
  async timedMove(shell) {
    await shell.act(actions.change({ clocks: { seconds: [600, 300], increment: 2 } }));
    const move = play(await shell.act(actions.startTwoPlayer()));
    return [move, (it) => Object.assign(it.timed, { moves: 1, times: 1 })];
  },
  async ratedLoss(shell) {
    await shell.act(play(await shell.act(actions.startCpu())));
    const count = ({ people }) => {
      for (const figure of ["losses", "rated", "filed"]) people.at(-1)[figure]++;
    };
    return [actions.resign(), count];
  },
  async sendLink(shell) {
    await shell.act(play(await shell.act(actions.startLink("x", ""))));
    return [actions.sendLink(), (it) => it.people.at(-1).sent++];
  },
  async restore(shell, me) {
    const text = await backUp(shell);
    await shell.act(actions.removePerson(me.id));
    const { people } = summaryOf(text);
    return [actions.restore(text), (it) => Object.assign(it, { people }), "restored"];
  },
  remove: (_shell, me) => [actions.removePerson(me.id), (it) => it.people.pop()],
};

/**
 * `shell` has `act`, and `killDuring`, which starts the app again and says if the answer had come.
 * Gives a line that says what was tried.
 */
export async function killDuringChanges(shell) {
  const [names, tally] = [Object.keys(CHANGES), {}];
  for (let kill = 0; kill < KILLS; kill++) {
    let { view } = await shell.act(actions.menu());
    // The last person cannot be removed.
    if (view.people.length === 1) ({ view } = await shell.act(addition("Bo")));
    const me = view.people.at(-1);
    await shell.act(actions.switchPerson(me.id));

    // Each in turn at first, so that a short run has them all.
    let name = names[kill] ?? names[randomBelow(names.length)];
    if (name === "add" && view.people.length === view.peopleLimit) name = "remove";
    const [action, apply, cue] = await CHANGES[name](shell, me, kill);
    const backup = await backUp(shell);
    const [before, after] = [summaryOf(backup), summaryOf(backup)];
    apply(after);
    const wasShown = await shell.killDuring(action, cue);

    const found = summaryOf(await backUp(shell));
    assert.deepEqual((await shell.act(actions.menu())).view.notices, []);
    const isKept = wasShown || JSON.stringify(found) !== JSON.stringify(before);
    assert.deepEqual(found, isKept ? after : before, `kill ${kill}, during ${name}`);
    tally[name] ??= { kept: 0, not: 0 };
    tally[name][isKept ? "kept" : "not"]++;
  }
  return `seed ${SEED}: ${JSON.stringify(tally)}`;
}
