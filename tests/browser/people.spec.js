import { currentIn, endMatch, gather, namesIn, PLAYED } from "./support/family.js";
import { expect, onEach, test } from "./support/fixture.js";

const header = (player) => player.page.getByRole("button", { name: /^Who is playing: / });
const seesPlaying = (player, name, level = 1) =>
  expect(header(player)).toHaveAccessibleName(
    new RegExp(`^Who is playing: ${name}, Level ${level}\\b`),
  );

async function typeName(player, name) {
  await player.role("textbox", "Name").fill(name);
  await player.keys("Enter");
}

onEach(["web", "android"], () => {
  test("a second person starts afresh, and the first is offered a name", async ({
    app,
    player,
  }) => {
    await player.open(PLAYED);
    await header(player).click();
    await player.press("Add a person");
    await expect(player.role("textbox", "Name")).toBeFocused();
    await expect(player.role("radio", "Purple")).toBeChecked();
    await player.role("radio", "Teal").check();
    await player.role("textbox", "Name").fill("Bean");
    await player.press("Add");
    await expect(player.dialog("Name the first person too?")).toBeVisible();
    await typeName(player, "Dad");
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await seesPlaying(player, "Bean");
    await expect(player.button("Resume")).toBeHidden();
    await expect(player.button("2 Player")).toContainText("Dad vs Bean");

    await player.killAndReopen();
    await seesPlaying(player, "Bean");
    expect(currentIn(app).colour).toBe("teal");
    await header(player).click();
    await player.press("Dad");
    await seesPlaying(player, "Dad", 3);
    await player.hears("Dad is playing.");
    await player.press("Resume");
    await player.seesMarks(["5-5", "5-1"]);
  });

  test("Back leaves one step at a time", async ({ app, player }) => {
    await player.open();
    await gather(app, "Ann", "Bo");
    await header(player).click();
    await player.press("Edit Bo", "Remove");
    for (const title of ["Remove Bo?", "Edit Bo", "Who is playing?"]) {
      await expect(player.dialog(title)).toBeVisible();
      expect(await app.pressBack()).toBe(true);
      await expect(player.dialog(title)).toBeHidden();
    }
    expect(namesIn(app)).toEqual(["Ann", "Bo"]);
  });
});

test("the first person may stay without a name", async ({ app, player }) => {
  await player.open();
  await header(player).click();
  await player.press("Add a person");
  await typeName(player, "Bean");
  await player.press("Not now");
  expect(namesIn(app)).toEqual(["", "Bean"]);
  await expect(player.button("2 Player")).toContainText("Player vs Bean");
});

test("someone alone can take a name and a colour, and cannot be removed", async ({
  app,
  player,
}) => {
  await player.open(PLAYED);
  await header(player).click();
  await player.press("Add your name");
  await expect(player.button("Remove")).toHaveCount(0);
  await player.role("radio", "Pink").check();
  await typeName(player, " Zoë ");
  await expect(player.button("Edit Zoë")).toBeFocused();
  await player.press("Close");
  await seesPlaying(player, "Zoë", 3);
  await expect.poll(() => app.view.people).toMatchObject([{ name: "Zoë", colour: "pink" }]);
});

test("a name that is refused keeps the form open, and says why", async ({ app, player }) => {
  await player.open();
  await gather(app, "Zoë");
  await header(player).click();
  await player.press("Add a person");
  const input = player.role("textbox", "Name");
  const complaints = new Set();
  for (const name of [" ", "ZOE\u0308", "a".repeat(25)]) {
    await typeName(player, name);
    await expect(input).toHaveAttribute("aria-invalid", "true");
    await expect(input).toHaveValue(name);
    await expect(input).toHaveAccessibleDescription(/name/);
    complaints.add(await player.role("alert").textContent());
  }
  expect(complaints.size).toBe(3);
  expect(namesIn(app)).toEqual(["Zoë"]);
});

test("a name stays text, and its initial is a whole character", async ({ app, page, player }) => {
  await player.open();
  await gather(app, "👩‍🚀 <b>Jo</b>");
  await expect(header(player)).toContainText("<b>Jo</b>");
  await expect(page.locator(".who .avatar")).toHaveAttribute("data-initial", "👩‍🚀");
});

test("two quick Enters add one person", async ({ app, player }) => {
  await player.open();
  await gather(app, "Ann");
  await header(player).click();
  await player.press("Add a person");
  const before = app.sent.filter((kind) => kind === "people").length;
  app.hold();
  await typeName(player, "Bo");
  await player.keys("Enter");
  await app.release();
  await seesPlaying(player, "Bo");
  expect(app.sent.filter((kind) => kind === "people")).toHaveLength(before + 1);
});

test("a seated guest becomes a person, and keeps the running score", async ({ app, player }) => {
  await player.open({ ...PLAYED, settings: { names: ["Bean", "Gran"] } });
  await endMatch(app);
  await header(player).click();
  await player.press("Bean", "This is me");
  await seesPlaying(player, "Bean", 3);
  await header(player).click();
  await player.press("Gran");
  await expect(player.button("This is me")).toHaveCount(0);
  await player.press("Add");
  await seesPlaying(player, "Gran");
  await app.until((_, { people }) => people.length === 2);
  expect(app.view.settings.lineup.seats).toMatchObject(app.view.people.map(({ id }) => ({ id })));
  await expect(player.button("2 Player")).toContainText("Bean vs Gran · 0–1");
});

test("a ninth person is not offered", async ({ app, player }) => {
  await player.open();
  await gather(app, ..."ABCDEFGH");
  await header(player).click();
  await expect(player.button("Add a person")).toBeDisabled();
  await player.sees("Up to 8 people can be added.");
  await player.press("Edit H", "Remove", "Remove");
  await expect(player.button("Add a person")).toBeEnabled();
});

test("removing says what goes, and leaves the other's record true", async ({ app, player }) => {
  await player.open(PLAYED);
  await gather(app, "Ann", "Bo");
  await endMatch(app);
  await header(player).click();
  await player.press("Edit Ann", "Remove");
  await player.sees(
    "Level 3, statistics and settings",
    "1 unfinished match",
    "stay in their history",
  );
  await expect(player.button("Cancel")).toBeFocused();
  await player.press("Remove");
  await player.hears("Ann has been removed.");
  await expect(player.button("Add a person")).toBeFocused();

  await player.killAndReopen();
  expect(namesIn(app)).toEqual(["Bo"]);
  await expect(player.button("Resume")).toBeHidden();
  await player.press("History");
  await player.sees("Ann vs Bo");
});

test("two people are joined, after hearing what that does", async ({ app, player }) => {
  await player.open(PLAYED);
  await gather(app, "Ann", "Bo", "Annie");
  await header(player).click();
  await player.press("Edit Ann", "Merge with another person");
  await player.role("combobox", "Ann is the same person as").selectOption("Annie");
  await player.sees("They become one person, called Annie", "1 finished match");
  await player.press("Merge");
  await player.hears("The two are now one person.");
  await expect(player.button("Add a person")).toBeFocused();
  await player.killAndReopen();
  await seesPlaying(player, "Annie", 3);
  expect(namesIn(app).sort()).toEqual(["Annie", "Bo"]);
});

test("a guest's name is corrected from their score, which follows", async ({ app, player }) => {
  await player.open({ settings: { names: ["Ann", "Gram"] } });
  await gather(app, "Ann");
  await endMatch(app);
  await player.press("Statistics", "Correct the name of Gram");
  await typeName(player, " ");
  await expect(player.role("textbox", "Name")).toHaveAccessibleDescription("Enter a name.");
  await typeName(player, "سارة");
  await expect(player.role("region", "Against \u2068سارة\u2069")).toContainText("1 loss");
  await expect(player.button("Correct the name of \u2068سارة\u2069")).toBeFocused();
});

test("the keyboard alone adds a person and switches back", async ({ app, player }) => {
  await player.open();
  await gather(app, "Ann");
  await header(player).focus();
  await player.keys("Enter", "Tab", "Tab", "Tab", "Tab", "Enter", "B", "Tab", "ArrowRight");
  await player.keys("Tab", "Enter");
  await seesPlaying(player, "B");
  await expect.poll(() => currentIn(app).colour).toBe("teal");
  await expect(header(player)).toBeFocused();
  await player.keys("Enter", "Tab", "Tab", "Enter");
  await seesPlaying(player, "Ann");
  await expect(header(player)).toBeFocused();
});

test("Home and Statistics show a pair's score, with draws, from either side", async ({
  app,
  player,
}) => {
  await player.open();
  await gather(app, "Ann", "Bo");
  for (const kind of ["resign", "agreeDraw", "resign"]) await endMatch(app, kind);
  await expect(player.button("2 Player")).toContainText("Ann vs Bo · 0–2");
  await expect(player.button("2 Player")).toHaveAccessibleName(/0 wins · 1 draw · 2 losses/);

  const score = (rival) => player.role("region", `Against ${rival}`).getByRole("listitem");
  await player.press("Statistics");
  await expect(score("Bo")).toHaveText(["1 draw", "2 losses"]);
  await player.press("Bo");
  await expect(score("Ann")).toHaveText(["2 wins", "1 draw"]);
  await expect(player.button("Bo")).toHaveAttribute("aria-pressed", "true");
  await expect(player.button("Bo")).toBeFocused();
});

test("a reset is one person's, and spares a score against another", async ({ app, player }) => {
  await player.open(PLAYED);
  await gather(app, "Ann", "Bo");
  await endMatch(app);
  await player.press("Statistics", "Reset statistics");
  await expect(player.dialog("Reset Ann’s statistics?")).toBeVisible();
  await player.press("Reset");
  await player.sees("Level 1");
  await expect(player.role("region", "Against Bo")).toContainText("1 loss");
  await player.press("Back");
  await header(player).click();
  await player.press("Edit Ann", "Remove");
  await player.sees("2 finished matches");
});

test("a person can be added from Statistics", async ({ app, player }) => {
  await player.open(PLAYED);
  await gather(app, "Ann");
  await player.press("Statistics", "Add a person");
  await typeName(player, "Bo");
  await expect(player.button("Bo")).toHaveAttribute("aria-pressed", "true");
  await player.sees("Finish a match, and your results appear here.");
});

test("someone alone meets no other people in Statistics or Settings", async ({ player }) => {
  await player.open(PLAYED);
  await player.press("Statistics");
  await player.sees("Level 3");
  await expect(player.button("Add a person")).toBeHidden();
  await player.press("Back", "Settings");
  await player.sees("Confirm moves");
  await expect(player.text("Only for")).toHaveCount(0);
});

test("Settings frames a person's own, and the rest are shared", async ({ app, player }) => {
  const own = (name) => player.role("region", `Only for ${name}`);
  await player.open();
  await gather(app, "Ann", "Bo");
  await player.press("Settings");
  await own("Ann").getByRole("button", { name: "Difficulty and side" }).click();
  await player.role("radio", "Hard").check();
  await player.press("Back");
  await own("Ann").getByRole("switch", { name: "Confirm moves" }).check();
  await player.role("radio", "Dark").check();
  await player.press("Back");
  await header(player).click();
  await player.press("Bo", "Settings");
  await expect(own("Bo").getByRole("button", { name: "Match me" })).toBeVisible();
  await expect(own("Bo").getByRole("switch", { name: "Confirm moves" })).not.toBeChecked();
  await expect(player.role("radio", "Dark")).toBeChecked();
});
