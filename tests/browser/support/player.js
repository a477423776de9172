// What a player can do and see, found by role and name.

import { expect } from "@playwright/test";
import { actions, changes } from "../../support/actions.js";
import { makeSave, writeFolder } from "../../support/saves.js";

const PLACES = [
  ...["top left", "top middle", "top right"],
  ...["middle left", "centre", "middle right"],
  ...["bottom left", "bottom middle", "bottom right"],
];

/** How the name of the cell `5-3` begins: "Board 5, top right". */
export const nameOf = (move) => `Board ${move[0]}, ${PLACES[move[2] - 1]}`;

export function moveOf(name) {
  const [, board, place] = /[Bb]oard (\d), ([a-z ]+)/.exec(name);
  return `${board}-${PLACES.indexOf(place) + 1}`;
}

export class Player {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    /** The topmost dialog, or else the page. */
    this.front = this.page.locator("body, dialog[open]").last();
    this.board = this.page.locator(".board");
    this.playable = this.board.getByLabel(/, empty, (sends|gives|ends)/);
  }

  /** Starts the app afresh, on a device where `save` has been played. See `makeSave`. */
  async open(save) {
    await this.app.wipe();
    writeFolder(this.app.folder, await makeSave(save));
    await this.app.launch();
    expect(this.app.view.notices).toEqual([]);
  }

  /** Opens the app in the middle of `match`. */
  async resume(match, save = {}) {
    const { mode, moves, ...terms } = match;
    if (moves.length > 0) {
      await this.open({ ...save, unfinished: [match] });
      this.app.dispatch(actions.resume(mode, this.app.view.screen));
    } else {
      // A match with no move is not kept.
      await this.open({ ...save, settings: { ...save.settings, ...terms } });
      this.app.dispatch(mode === "cpu" ? actions.startCpu() : actions.startTwoPlayer());
    }
    await this.app.until((screen) => screen.kind === "match");
  }

  /** Sends these actions, each once the one before has been drawn. */
  async act(...list) {
    for (const action of list) {
      const before = this.app.view;
      this.app.dispatch(action);
      await this.app.until((_, view) => view !== before);
    }
  }

  /** See `changes`. */
  change(...settings) {
    return this.act(...settings.flatMap(changes));
  }

  /** Names the first person, adds a second, and seats them in that order. */
  async seatPeople([firstName, secondName]) {
    await this.act(
      actions.editPerson(this.app.view.current, firstName, "green"),
      actions.addPerson(secondName, "purple"),
    );
    await this.change({ names: [firstName, secondName] });
  }

  /** Starts a match between whoever is seated, and makes these moves. */
  async startTwoPlayer(moves = []) {
    await this.app.until(({ kind }) => kind === "menu");
    await this.act(actions.startTwoPlayer());
    for (const move of moves) {
      const { board } = await this.app.until((screen) => screen.board);
      this.app.dispatch(actions.play(move, board));
      await this.app.until((screen) => screen.board.lastMove === move);
    }
  }

  async killAndReopen() {
    await this.app.kill();
    await this.app.launch();
  }

  /** By its whole name, or by its first line. */
  button(name) {
    const has = this.page.getByText(name, { exact: true });
    const named = this.front.getByRole("button", { name, exact: true });
    return named.or(this.front.locator("button:visible", { has }));
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Takes both steps of a hint: the idea, and then the move. */
  async askForTheMove() {
    await this.press("Hint");
    await expect(this.button("Hint")).toHaveAccessibleDescription(/again to see the move/);
    await this.press("Hint");
    await expect(this.board.getByLabel("suggested move")).toBeVisible();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  role(role, name) {
    return this.front.getByRole(role, { name, exact: true });
  }

  dialog(name) {
    return this.page.getByRole("dialog", { name, exact: true });
  }

  /** One player's side of the table, face to face. */
  seat(name) {
    return this.page.getByRole("group", { name, exact: true });
  }

  /** Text on the screen, which leaves out what is only announced. */
  text(text) {
    return this.page
      .locator("main, dialog, [role=alert]")
      .getByText(text)
      .filter({ visible: true });
  }

  async sees(...texts) {
    for (const text of texts) await expect(this.text(text).first()).toBeVisible();
  }

  cell(move) {
    return this.board.getByLabel(`${nameOf(move)},`);
  }

  /** Clicks a cell, whether or not it can be played. */
  async click(move) {
    await this.cell(move).click({ force: true });
  }

  async play(...moves) {
    for (const move of moves) {
      await this.cell(move).click();
      await this.seesMarkOn(move);
    }
  }

  async seesMarkOn(move) {
    await expect(this.cell(move)).toHaveAttribute("aria-label", /, [XO](,|$)/);
  }

  /** The cells that hold a mark, in order. */
  async marks() {
    const cells = this.board.getByLabel(/, [XO](,|$)/);
    return (await cells.evaluateAll((all) => all.map((it) => it.ariaLabel))).map(moveOf);
  }

  async seesMarks(moves) {
    await expect.poll(() => this.marks()).toEqual([...moves].sort());
  }

  async seesMarkCount(count) {
    await expect.poll(() => this.marks()).toHaveLength(count);
  }

  /** Waits for the CPU, and returns the first move on offer, or nothing once the match is over. */
  async firstChoice() {
    const { board } = await this.app.until((it) => it.board?.choices.length || it.board?.outcome);
    return board.choices[0]?.move;
  }

  /** Plays the first cell on offer until the match ends, and returns how it did. */
  async playOut(play = (move) => this.play(move)) {
    for (let move = await this.firstChoice(); move; move = await this.firstChoice()) {
      const { fingerprint } = this.app.view.screen.board;
      await play(move);
      await this.app.until(({ board }) => board.fingerprint !== fingerprint);
    }
    return this.app.view.screen.board.outcome;
  }

  /** A figure on the Statistics screen. */
  figure(section, label) {
    const term = this.role("region", section).getByText(label, { exact: true });
    return term.locator("+ dd");
  }

  /** Everything announced since the last call, waiting for it to match `last`. */
  async hears(last) {
    const said = () => this.page.evaluate(() => announcements.join(" "));
    await expect.poll(said, { intervals: [20, 50, 100] }).toMatch(last);
    return this.page.evaluate(() => announcements.splice(0).join(" "));
  }

  /** Headless Chromium never hides a page, so this says that it has. */
  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}
