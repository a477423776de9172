// An unfinished match never changes unseen, and is never replaced without a choice.

import { actions } from "../support/actions.js";
import { cpuMatch, game, practice, twoPlayerMatch } from "../support/saves.js";
import { openWith, saveWith } from "./support/family.js";
import { expect, test } from "./support/fixture.js";
import { drawn } from "./support/pace.js";

const WON = game("x");
const ALMOST = WON.slice(0, -1);
const MIDDLE = WON.slice(0, 10);
const PRACTICE = practice(WON.slice(0, 6), 4);
/** Several times as long as the CPU takes over a win in one. */
const LONG_ENOUGH_MS = 2500;

test("a dialog holds the match while the CPU thinks about a winning move", async ({
  app,
  page,
  player,
}) => {
  await player.resume(cpuMatch(WON.slice(0, -2), "master", "o"));
  // The core hears of the move and the dialog together, however slow the machine is.
  app.bunch(2);
  await player.click(WON.at(-2));
  await player.press("Restart");
  await drawn(page);
  app.dispatch(actions.wake());
  await player.seesMarks(ALMOST);

  await page.waitForTimeout(LONG_ENOUGH_MS);
  await expect(player.button("Cancel")).toBeVisible();
  await player.seesMarks(ALMOST);

  await player.press("Cancel");
  await player.sees("Rex wins!");
});

/** Each leaves practice unfinished, and gives a button that would replace it, and with what. */
const WAYS = {
  async "Play from here in a review"({ app, player }) {
    await player.open({ unfinished: [PRACTICE] });
    app.dispatch(actions.paste(MIDDLE.join(" "), "review"));
    await player.press("Whole match");
    return ["Play from here", MIDDLE];
  },
  async "Play from here on pasted text"({ player }) {
    await player.open({ unfinished: [PRACTICE] });
    await player.press("History", "Paste a match");
    await player.role("textbox").fill(MIDDLE.join(" "));
    return ["Play from here", MIDDLE];
  },
  async "Play again after finished practice"({ app, player }) {
    await player.open();
    app.dispatch(actions.paste(ALMOST.join(" "), "playOn"));
    await player.play(WON.at(-1));
    await player.press("Review");
    app.dispatch(actions.seekReview(4, await app.until(({ kind }) => kind === "review")));
    await player.seesMarkCount(4);
    await player.press("Play from here");
    await player.sees("Your turn");
    await player.play(WON[4]);
    await player.seesMarkCount(6);
    await player.press("Back");
    await app.until(({ kind }) => kind === "review");
    await player.press("Back");
    return ["Play again", ALMOST];
  },
};

for (const [way, getThere] of Object.entries(WAYS)) {
  for (const choice of ["Resume", "New match"]) {
    test(`${way}, with practice unfinished, offers ${choice}`, async ({ app, player }) => {
      const [button, moves] = await getThere({ app, player });
      await player.press(button, "Close", button);
      await player.sees("You have an unfinished match", "Move 7");
      await player.press(choice);
      await player.sees("Your turn");
      await (choice === "Resume" ? player.seesMarkCount(6) : player.seesMarks(moves));
      await expect(player.dialog()).toHaveCount(0);
    });
  }
}

test("a restore's second match of a mode is in that mode's dialog", async ({ app, player }) => {
  await player.open({ unfinished: [twoPlayerMatch(MIDDLE, ["Ann", "Bo"])] });
  await player.press("Settings", "Back up");
  const backup = await saveWith(player, "Save file");
  await player.open({ at: Date.now(), unfinished: [twoPlayerMatch(["9-9"], ["Cy", "Di"])] });
  await player.press("Settings");
  await openWith(player, "Restore", backup);
  await app.until((_, { restore }) => restore);
  await player.press("Restore", "Done", "2 Player");
  await player.sees("Cy vs Di · Move 2");
  await player.button("Ann vs Bo · Move 11").click();
  await player.seesMarks(MIDDLE);
});
