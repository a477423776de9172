// Play vs CPU: whom to play, on which side, and with what help.

import "./opponents.css";
import { button, setDetail } from "../components/button";
import { radioTile, slider } from "../components/controls";
import { face } from "../components/face";
import { medal } from "../components/medal";
import { page } from "../components/page";
import { change, sideAndHelpFields } from "../components/setting-fields";
import { startCpuMatch } from "../dialogs/unfinished";
import { h, setText } from "../dom";
import type { LevelView, Strength, UnfinishedMatch } from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";
import { describeSetup } from "../words/phrases";

const GROUP = "opponent";

export const opponents: Mount<"opponents"> = (start, { settings, practice }) => {
  const words = t.opponents;
  let screen = start;
  /** `null` is Match me. Like any control's value it is kept here, so a late frame cannot undo it. */
  let chosen = settings.matchMe ? null : settings.strength;

  const matched = h("strong", "strength");
  const matchMe = radioTile(GROUP, { ...words.matchMe, picture: face("matchMe") }, () =>
    choose(null),
  );
  matchMe.root.classList.add("match-me");
  matchMe.describeBy(matched);
  const levels = start.levels.map((level) => levelTile(level, () => choose(level.strength)));

  const scale = { min: start.min, max: start.max, step: 10, describe: String };
  const dial = slider(words.anyStrength, scale, choose);
  dial.root.addEventListener("input", () => show(dial.root.valueAsNumber));
  const reading = h("span", "strength");
  const anyStrength = h(
    "div",
    "any-strength",
    h("p", { "aria-hidden": "true" }, h("strong", "", words.anyStrength), reading),
    dial.root,
  );

  function choose(strength: Strength | null): void {
    show(strength);
    const level = screen.levels.find((it) => it.strength === strength)?.level;
    change(level ? { level } : strength ? { strength } : { matchMe: true });
  }

  function show(strength: Strength | null): void {
    chosen = strength;
    matchMe.input.checked = chosen === null;
    for (const [index, level] of screen.levels.entries()) levels[index]?.update(level, chosen);
    const isBetween = chosen !== null && screen.levels.every((it) => it.strength !== chosen);
    anyStrength.toggleAttribute("data-chosen", isBetween);
    setText(reading, isBetween ? String(chosen) : words.range(screen.min, screen.max));
    // Match me's strength would give away a hidden rating.
    setText(matched, settings.showRating ? String(screen.matched) : "");
    setDetail(begin, describeChoice(chosen, screen.levels));
    dial.show(chosen ?? (settings.showRating ? screen.matched : screen.min));
  }

  const press = () => startCpuMatch(screen.unfinished);
  const begin = button({ label: t.menu.newMatch, detail: " ", primary: true, press });
  const { root } = page(
    t.menu.playCpu,
    h(
      "div",
      { class: "opponent-tiles", role: "radiogroup", "aria-label": t.settings.level },
      matchMe.root,
      ...levels.map((level) => level.root),
    ),
    anyStrength,
    h("div", "match-options", practice && practiceButton(practice), ...sideAndHelpFields(settings)),
    h("div", "start", begin),
  );
  root.classList.add("opponents");
  return {
    root,
    update(next) {
      screen = next;
      show(chosen);
    },
  };
};

/** A phone's tiles have no room to say whom each level suits. */
function describeChoice(strength: Strength | null, levels: LevelView[]): string {
  if (strength === null) return t.opponents.matchMe.label;
  const named = levels.find((it) => it.strength === strength);
  return named ? t.levels[named.level].suits : t.opponents.strength(strength);
}

function levelTile({ level, strength }: LevelView, choose: () => void) {
  const { name: label, suits } = t.levels[level];
  const tile = radioTile(GROUP, { label, detail: String(strength), picture: face(level) }, choose);
  const won = medal();
  tile.describeBy(h("small", "suits", suits));
  return {
    root: tile.root,
    update(view: LevelView, chosen: Strength | null): void {
      tile.input.checked = chosen === strength;
      if (view.medal && !won.parentNode) tile.describeBy(won);
    },
  };
}

/** Practice has no button on the menu, and Resume reaches it only while it is the latest. */
function practiceButton({ setup, moves }: UnfinishedMatch): HTMLButtonElement {
  return button({
    label: describeSetup(setup),
    detail: t.common.moveNumber(moves + 1),
    icon: "play",
    shape: "row",
    press: { kind: "continue", mode: "practice" },
  });
}
