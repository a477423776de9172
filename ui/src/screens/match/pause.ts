import "./pause.css";
import { button, setEnabled } from "../../components/button";
import { closeDialogs, first, showDialog } from "../../components/dialog";
import { fullscreenButton } from "../../components/fullscreen";
import { pageLink } from "../../components/page";
import { showPlayers } from "../../dialogs/players";
import { h } from "../../dom";
import type { MatchView, Player, Settings } from "../../protocol";
import { dispatch, on } from "../../shell";
import { t } from "../../words";
import { copyMatchButton, exitOf, restartButton, soundButton } from "./buttons";
import { agreeDrawButton, resignButton } from "./endings";
import { hintButton } from "./hints";
import { step } from "./looking";

/** It faces the player who paused, and acts for them. Face to face, it also holds Hint. */
function showPause(start: MatchView, settings: Settings, facing: boolean, by: Player | null) {
  let match = start;
  const resume = () => on("match", { kind: "resume" });
  const exit = exitOf(match);
  const leave = () => dispatch(exit.action);
  const isPair = match.players.mode === "twoPlayer";
  const [hint, sound] = [hintButton().root, soundButton(settings)];
  const earlier = button({
    label: t.lookBack.open,
    icon: "history",
    shape: "tool",
    press() {
      // A clock must not stand still while the board is studied.
      resume();
      step({ ...match, looking: null }, -1);
    },
  });
  const flipped = by !== null && by !== match.players.firstSide;
  const { root, close } = showDialog(
    { title: t.match.paused, dismiss: resume, back: leave, flipped },
    h(
      "div",
      "stack",
      first(button({ label: t.match.resume, icon: "play", primary: true, press: resume })),
      h(
        "div",
        "pause-tools",
        facing && hint,
        earlier,
        isPair &&
          !match.inTournament &&
          button({ label: t.match.players, icon: "people", shape: "tool", press: showPlayers }),
        restartButton(() => match),
        isPair && agreeDrawButton(),
        resignButton(() => match, by),
      ),
      button({ label: exit.label, icon: exit.icon, press: leave }),
      h(
        "div",
        "pause-extras",
        pageLink("guide", t.guide.title, "help", "icon"),
        pageLink("settings", t.settings.title, "settings", "icon"),
        copyMatchButton(),
        sound.root,
        fullscreenButton(),
      ),
    ),
  );
  root.classList.add("pause");

  function update(next: MatchView, nextSettings: Settings): void {
    match = next;
    const { toMove } = match.board;
    hint.hidden = !match.hasHelp[by ?? toMove];
    setEnabled(hint, (by ?? toMove) === toMove);
    setEnabled(earlier, match.moves.length > 0);
    sound.update(nextSettings);
  }
  return { close, update };
}

/** Keeps the pause dialog open for exactly as long as the match is paused. */
export function pauseDialog(facing: boolean) {
  let shown: ReturnType<typeof showPause> | null = null;
  return (match: MatchView, settings: Settings, by: Player | null): void => {
    if (match.status.kind === "paused") {
      // Going to the background pauses a match whatever is open, and the pause takes its place.
      if (!shown) closeDialogs();
      shown ??= showPause(match, settings, facing, by);
      shown.update(match, settings);
    } else {
      shown?.close();
      shown = null;
    }
  };
}
