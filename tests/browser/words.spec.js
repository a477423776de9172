// What a translation needs beyond its sentences.

import { actions } from "../support/actions.js";
import { resignations, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";
import { wordsOf } from "./support/words.js";

test("the CPU of a pasted game is named in the player's language", async ({ app, player }) => {
  const de = await wordsOf("de");
  await player.open({ settings: { language: "de" } });
  const text = '[X "Ana"]\n[O "CPU (easy)"]\n5-5 5-1';
  app.dispatch(actions.paste(text, "review"));
  await player.press(de.story.wholeGame);
  await player.sees(`${de.common.cpu} (${de.levels.easy.name})`);
  await expect(player.text("(easy)")).toHaveCount(0);
});

test("Japanese breaks between phrases", async ({ player }) => {
  await player.open({ finished: resignations(26), settings: { language: "ja" } });
  player.app.dispatch(actions.open("history"));
  await player.sees("新しい対局");
  await expect(player.page.locator("main")).toHaveCSS("word-break", "keep-all");
  expect(await player.button("新しい対局").textContent()).toBe("新しい\u200b対局");
});

test("a mark among words is drawn, but a name is not", async ({ player }) => {
  const drawn = player.page.locator(".prompt .letter");
  await player.resume(twoPlayerMatch(["5-5"], ["Malcolm X", "O"]));
  await player.cell("5-1").hover();
  await player.sees("This sends X to board 1.");
  await expect(drawn).toHaveText(["X"]);
  await player.act(actions.resign());
  await player.sees(/Malcolm X.? wins!/, /O.? resigned/);
  await expect(drawn).toHaveCount(0);
});

test("the Portuguese for “the” is not drawn as a mark", async ({ player }) => {
  await player.open({ settings: { language: "pt", side: "o" } });
  await expect(player.page.locator(".letter")).toHaveText(["O"]);
  await player.act(actions.startLink("o", ""));
  await player.sees("O adversário faz a primeira jogada.");
  await expect(player.page.locator(".letter")).toHaveCount(0);
});
