// The line-up for the next match, and the seats of one that is under way.

import { rivalry, twoPlayerMatch } from "../support/saves.js";
import { expect, test } from "./support/fixture.js";

const nameField = (player, number) => player.role("textbox", `Player ${number}’s name`);

test("a corrected name keeps its score, and another name is someone else", async ({ player }) => {
  const names = ["Ann", "Boo"];
  await player.open({ finished: rivalry(names, 3, 0), settings: { names } });
  await player.press("Choose players and options");
  await player.seat("Player 2").getByRole("button", { name: "Correct this name" }).click();
  await player.role("textbox").fill("");
  await player.press("Save");
  await player.sees("Enter a name.");
  await player.role("textbox").fill("Bo");
  await player.keys("Enter");
  await player.sees("Ann 2–1 Bo");
  await expect(nameField(player, 2)).toHaveValue("Bo");

  await nameField(player, 2).fill("Cy");
  await expect(player.text("2–1")).toHaveCount(0);
  await expect(player.seat("Player 2").getByRole("button")).toHaveCount(0);
});

test("Players in the pause seats a name once it is finished", async ({ app, player }) => {
  await player.resume(twoPlayerMatch(["5-5"], ["Ann", "Bo"]), {
    settings: { names: ["Cy", "Di"] },
  });
  await player.press("Pause", "Players");
  await expect(nameField(player, 1)).toHaveValue("Ann");
  await nameField(player, 2).selectText();
  await nameField(player, 2).pressSequentially("Edith");
  await player.keys("Escape");
  await app.until(({ players }) => players.seats.o.name === "Edith");
  expect(app.sent.filter((kind) => kind === "seat")).toHaveLength(1);
  await player.press("Menu");
  await expect(player.button("2 Player")).toContainText("Cy vs Di");
});

test("two who change places in the line-up keep their time and help", async ({ player }) => {
  await player.open();
  await player.seatPeople(["Ann", "Bo"]);
  await player.change({ clocks: { seconds: [60, 600], increment: 0 }, hasHelp: [true, false] });
  await player.press("Choose players and options");
  await player.role("combobox", "Who is player 1").selectOption("Bo");
  await expect(nameField(player, 2)).toHaveValue("Ann");
  await expect(player.role("combobox", "Time for Bo")).toHaveValue(/^10 min/);
  await expect(
    player.seat("Player 1").getByRole("switch", { name: "Hints and undo" }),
  ).not.toBeChecked();
});

test("a score is not drawn backwards between names that run from the right", async ({ player }) => {
  const names = ["אבי", "محمد"];
  /** Runs in the page: where each of `texts` begins in `element`, from the left. */
  function placesOf(element, texts) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return texts.map((text) => {
      const node = nodes.find(({ data }) => data.includes(text));
      const range = new Range();
      range.setStart(node, node.data.indexOf(text));
      range.setEnd(node, node.data.indexOf(text) + 1);
      return range.getBoundingClientRect().x;
    });
  }
  async function readsInOrder(element, ...texts) {
    const places = await element.evaluate(placesOf, texts);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }

  await player.open({ finished: rivalry(names, 3, 0), settings: { names } });
  for (const _ of ["as guests", "as people"]) {
    await expect(player.button("2 Player")).toContainText("· 2–1");
    await readsInOrder(player.button("2 Player"), ...names, "2–", "1");
    await player.press("Choose players and options");
    await readsInOrder(player.front.locator(".running-score"), names[0], "2–", "1", names[1]);
    await player.press("Close");
    if (player.app.view.people.length === 1) await player.seatPeople(names);
  }
});
