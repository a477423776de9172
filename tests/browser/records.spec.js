// Finding things in Statistics and History.

import { actions } from "../support/actions.js";
import { resignations, rivalry, wins } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

test("Match me and Any strength have rows of their own, and no medal", async ({ app, player }) => {
  await player.open({ finished: wins(1, "easy") });
  for (const opponent of [{ kind: "matchMe" }, { kind: "anyStrength", strength: 900 }]) {
    await player.act(actions.change({ opponent }), actions.startCpu());
    await player.play(await player.firstChoice());
    await player.firstChoice();
    await player.act(actions.resign(), actions.menu());
    await app.until(({ kind }) => kind === "menu");
  }
  await player.press("Statistics");
  const rows = player.role("region", "By difficulty").getByRole("listitem");
  await expect(rows).toContainText([
    /Match me.*1 loss/,
    /Any strength.*1 loss/,
    /Beginner.*Not played/,
    /Easy.*1 win/s,
  ]);
  await expect(rows.filter({ has: player.page.getByLabel(/^Medal/) })).toContainText(["Easy"]);
  await expect(rows.getByLabel(/^Medal/)).toHaveCount(1);
});

test("History is narrowed by opponent and by result", async ({ player }) => {
  const finished = [...wins(1, "easy"), ...resignations(2, "easy"), ...resignations(1, "hard")];
  await player.open({ finished: [...finished, ...rivalry(["Cy", "Di"], 1, 0)] });
  await player.press("History");
  const rows = player.page.locator(".history .button-row");
  await expect(rows).toHaveCount(5);
  const [opponent, result] = ["Opponent", "Result"].map((name) => player.role("combobox", name));
  await opponent.selectOption("CPU (Easy)");
  await expect(player.role("status").filter({ hasText: "Found" })).toHaveText("Found: 3 of 5");
  await result.focus();
  await result.selectOption("Win");
  await expect(rows).toHaveText([/^Win/]);
  await expect(result).toBeFocused();

  await rows.click();
  await player.sees("Review");
  await player.press("Back");
  await expect(rows).toBeFocused();
  await opponent.selectOption("CPU (Hard)");
  await player.sees("Found: 0 of 5");
});
