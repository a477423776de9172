// What a translation needs beyond its sentences.

import de from "../../ui/src/words/whole/de.ts";
import { writeHistory } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test("the CPU of a pasted game is named in the player's language", async ({ app, player }) => {
  await player.open({ settings: { language: "de" } });
  const text = '[X "Ana"]\n[O "CPU (easy)"]\n5-5 5-1';
  app.dispatch({ kind: "import", text, purpose: "review" });
  await player.sees(`${de.common.cpu} (${de.levels.easy.name})`);
  await expect(player.text("(easy)")).toHaveCount(0);
});

test("Japanese breaks between phrases, and History says newer and older", async ({ player }) => {
  writeHistory(player.app.folder, 120);
  await player.open({ settings: { language: "ja" } });
  player.app.dispatch({ kind: "open", page: "history" });
  await player.sees("新しい対局", "古い対局");
  await expect(player.page.locator("main")).toHaveCSS("word-break", "keep-all");
  expect(await player.button("新しい対局").textContent()).toBe("新しい\u200b対局");
});

test("German keeps “Spielstand” for the saved game", () => {
  const written = (words) => JSON.stringify(words, (_, it) => (it?.call ? String(it) : it));
  const { notices, statistics, settings, people } = de;
  expect(written(notices)).toContain("Spielstand");
  expect(written([statistics, settings, people])).not.toMatch(/Spielst[aä]nd/);
});
