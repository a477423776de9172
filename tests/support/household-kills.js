// Kills with a change to people, a clock, a rating, a link or a rewrite in flight, for both shells.
// The test takes the page's place, and reads what is kept from the view and a backup.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { actions } from "./actions.js";
import { KILLS, randomBelow, SEED } from "./kills.js";

/**
 * Runs in the page, whose `toCore` sends an action, whose `backupToCore` sends a file, and whose
 * `onFrame` is given each frame. `request` is an action, or the text of a backup. It gives the frame
 * that has `cue`, or else one that surely follows the request: that of a later refusal.
 */
export async function act(request, cue) {
  const answer = new Promise((done) => {
    const answers = ({ kind }) => kind === cue || kind === "refused";
    window.onFrame = (frame) => frame.cues.some(answers) && done(frame);
  });
  if (typeof request === "string") await backupToCore(new TextEncoder().encode(request));
  else await toCore(request);
  if (!cue) await toCore({ kind: "on", screen: { editor: { kind: "clear" } } });
  return answer;
}

const countOf = ({ game }) => game.moves.split(" ").filter(Boolean).length;

async function backUp(shell) {
  const { view, cues } = await shell.act(actions.backUp(), "backedUp");
  return { view, text: cues.find(({ kind }) => kind === "backedUp").text };
}

/** All that a change could lose, double or leave half done. */
function summaryOf({ view, text }) {
  const { matches, links } = JSON.parse(text).save;
  const timed = matches.find(({ clocks }) => clocks);
  const person = ({ name, matches, unfinished, rating }) => [
    name,
    { matches, unfinished, isRated: rating !== null },
  ];
  return {
    people: Object.fromEntries(view.people.map(person)),
    drafts: links.filter(({ draft }) => draft).length,
    timed: timed && { moves: countOf(timed), times: timed.clocks.afterMoves.length },
  };
}

const addition = (name) => actions.addPerson(name, "teal");
const play = ({ view }) => actions.play(view.screen.board.choices[0].move, view.screen.board);

async function resignToCpu(shell) {
  await shell.act(actions.change({ side: "x" }));
  await shell.act(play(await shell.act(actions.startCpu())));
  return actions.resign();
}

/** A rating is shown from the fifth result. */
async function loseToCpu(shell, count) {
  for (let lost = 0; lost < count; lost++) await shell.act(await resignToCpu(shell));
}

/** Sends any drafted move of theirs, so that removing them leaves the count of drafts alone. */
async function sendDrafts(shell) {
  const { view } = await shell.act(actions.open("links"));
  for (const { id } of view.screen.matches.filter(({ stage }) => stage === "drafted")) {
    await shell.act(actions.resumeLink(id));
    await shell.act(actions.sendLink());
  }
  await shell.act(actions.menu());
}

/**
 * Each prepares a change for `me`, who is current and is not the `first` person. It gives the action,
 * what it does to the summary and, if it rewrites the saves, the cue that ends it.
 */
const CHANGES = {
  add(_shell, { kill }) {
    const [name, blank] = [`Person ${kill}`, { matches: 0, unfinished: 0, isRated: false }];
    return [addition(name), ({ people }) => Object.assign(people, { [name]: blank })];
  },
  async timedMove(shell) {
    await shell.act(actions.change({ clocks: { seconds: [600, 300], increment: 2 } }));
    const moved = await shell.act(play(await shell.act(actions.startTwoPlayer())));
    return [play(moved), (it) => Object.assign(it.timed, { moves: 2, times: 2 })];
  },
  async ratedLoss(shell, { me }) {
    const count = ({ people: { [me.name]: it } }) =>
      Object.assign(it, { matches: it.matches + 1, unfinished: it.unfinished - 1, isRated: true });
    await loseToCpu(shell, 4);
    return [await resignToCpu(shell), count];
  },
  async sendLink(shell) {
    await shell.act(play(await shell.act(actions.startLink("x", ""))));
    return [actions.sendLink(), (it) => it.drafts--];
  },
  async restore(shell, { me }) {
    const backup = await backUp(shell);
    await shell.act(actions.removePerson(me.id), "peopleChanged");
    await shell.act(backup.text);
    return [actions.confirmRestore(), (it) => Object.assign(it, summaryOf(backup)), "restored"];
  },
  async reset(shell, { me }) {
    await loseToCpu(shell, 5);
    const forget = ({ people }) => Object.assign(people[me.name], { isRated: false });
    return [actions.resetStatistics(), forget, "peopleChanged"];
  },
  async join(shell, { me, first }) {
    await loseToCpu(shell, 5);
    await shell.act(actions.menu());
    function join({ people }) {
      const [from, into] = [people[me.name], people[first.name]];
      into.matches += from.matches;
      into.unfinished += from.unfinished;
      into.isRated = true;
      delete people[me.name];
    }
    return [actions.joinPeople(me.id, first.id), join, "peopleChanged"];
  },
  async remove(shell, { me }) {
    await sendDrafts(shell);
    return [actions.removePerson(me.id), (it) => delete it.people[me.name], "peopleChanged"];
  },
};

/**
 * `shell` has `act`, and `killDuring`, which starts the app again and says if the answer had come.
 * Gives a line that says what was tried.
 */
export async function killDuringChanges(shell) {
  const [names, tally] = [Object.keys(CHANGES), {}];
  for (let kill = 0; kill < KILLS; kill++) {
    let { view } = await shell.act(actions.menu());
    if (!view.people[0].name) await shell.act(actions.editPerson(view.current, "Ann", "green"));
    // The last person cannot be removed.
    if (view.people.length === 1) ({ view } = await shell.act(addition(`Bo ${kill}`)));
    const first = view.people.find(({ name }) => name === "Ann");
    const me = view.people.findLast((person) => person !== first);
    await shell.act(actions.switchPerson(me.id));

    // Each in turn at first, so that a short run has them all.
    let name = names[kill] ?? names[randomBelow(names.length)];
    if (name === "add" && view.people.length === view.peopleLimit) name = "remove";
    const [action, apply, cue] = await CHANGES[name](shell, { me, first, kill });
    const backup = await backUp(shell);
    const [before, after] = [summaryOf(backup), summaryOf(backup)];
    apply(after);
    const wasShown = await shell.killDuring(action, cue);

    const found = summaryOf(await backUp(shell));
    assert.deepEqual((await shell.act(actions.menu())).view.notices, []);
    const isKept = wasShown || !isDeepStrictEqual(found, before);
    assert.deepEqual(found, isKept ? after : before, `kill ${kill}, during ${name}`);
    tally[name] ??= { kept: 0, not: 0 };
    tally[name][isKept ? "kept" : "not"]++;
  }
  return `seed ${SEED}: ${JSON.stringify(tally)}`;
}
