// Play vs CPU: whom to play, on which side, and with what help.

import "./opponents.css";
import { button, setDetail } from "../components/button";
import { radioTile, slider } from "../components/controls";
import { face } from "../components/face";
import { medal } from "../components/medal";
import { page } from "../components/page";
import { change, cpuMatchFields, whoIs } from "../components/setting-fields";
import { resuming, startCpuMatch } from "../dialogs/unfinished";
import { h, setText } from "../dom";
import type { LevelView, Opponent, Strength, UnfinishedMatch } from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";
import { describePlayers, dotted } from "../words/phrases";

const GROUP = "opponent";

export const opponents: Mount<"opponents"> = (start, { settings, practice }) => {
  const words = t.opponents;
  let screen = start;
  /** Like any control's value it is kept here, so a late frame cannot undo it. */
  let chosen = settings.opponent;

  const matched = h("strong", "strength");
  const matchMe = radioTile(GROUP, { ...words.matchMe, picture: face("matchMe") }, () =>
    choose({ kind: "matchMe" }),
  );
  matchMe.root.classList.add("match-me");
  matchMe.describeBy(matched);
  const levels = start.levels.map((level) => levelTile(level, choose));

  const scale = { min: start.min, max: start.max, step: 10, describe: String };
  const dial = slider(words.anyStrength, scale, (strength) => choose(opponentAt(strength)));
  dial.root.addEventListener("input", () => show(opponentAt(dial.root.valueAsNumber)));
  const reading = h("span", "strength");
  const anyStrength = h(
    "div",
    "any-strength",
    h("p", { "aria-hidden": "true" }, h("strong", "", words.anyStrength), reading),
    dial.root,
  );

  /** On a level's own strength, the dial chooses that level. */
  function opponentAt(strength: Strength): Opponent {
    const level = screen.levels.find((it) => it.strength === strength)?.level;
    return level ? { kind: "level", level } : { kind: "anyStrength", strength };
  }

  function choose(opponent: Opponent): void {
    show(opponent);
    change({ opponent });
  }

  function show(opponent: Opponent): void {
    chosen = opponent;
    matchMe.input.checked = chosen.kind === "matchMe";
    for (const [index, level] of screen.levels.entries()) levels[index]?.update(level, chosen);
    const between = chosen.kind === "anyStrength" ? chosen.strength : null;
    anyStrength.toggleAttribute("data-chosen", between !== null);
    setText(reading, between?.toString() ?? words.range(screen.min, screen.max));
    // Match me's strength would give away a hidden rating.
    setText(matched, settings.showRating ? String(screen.matched) : "");
    setDetail(begin, describeChoice(chosen));
    const level = screen.levels.find((it) => it.level === whoIs(chosen));
    dial.show(between ?? level?.strength ?? (settings.showRating ? screen.matched : screen.min));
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
    h("div", "match-options", ...practice.map(practiceButton), ...cpuMatchFields(settings)),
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

/** A phone's tiles have no room to say what each rival is like. */
function describeChoice(chosen: Opponent): string {
  if (chosen.kind === "matchMe") return t.opponents.matchMe.label;
  return chosen.kind === "level"
    ? t.rivals[chosen.level].habit
    : t.opponents.strength(chosen.strength);
}

function levelTile({ level, strength }: LevelView, choose: (opponent: Opponent) => void) {
  const { name: label, suits } = t.levels[level];
  const tile = radioTile(GROUP, { label, picture: face(level) }, () =>
    choose({ kind: "level", level }),
  );
  const won = medal();
  tile.describeBy(h("strong", "character", t.characters[level].name));
  tile.describeBy(h("small", "suits", dotted(String(strength), suits)));
  return {
    root: tile.root,
    update(view: LevelView, chosen: Opponent): void {
      tile.input.checked = whoIs(chosen) === level;
      if (view.medal && !won.parentNode) tile.describeBy(won);
    },
  };
}

/** Practice has no button on the menu, and Resume reaches it only while it is the latest. */
function practiceButton(match: UnfinishedMatch): HTMLButtonElement {
  return button({
    label: describePlayers(match.players),
    detail: t.common.moveNumber(match.moves + 1),
    icon: "play",
    shape: "row",
    press: resuming(match),
  });
}
