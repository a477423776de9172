import "./pause.css";
import { button } from "../../components/button";
import { closeDialogs, first, showDialog } from "../../components/dialog";
import { fullscreenButton } from "../../components/fullscreen";
import { pageLink } from "../../components/page";
import { showPlayers } from "../../dialogs/players";
import { copyButton } from "../../dialogs/sharing";
import { h } from "../../dom";
import type { MatchView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { exitOf, restartButton } from "./buttons";
import { agreeDrawButton, resignButton } from "./endings";
import { type Hints, hintButton } from "./hints";

/** Face to face there is no header and no Hint beside the board, so the pause holds them. */
function showPause(start: MatchView, facing: boolean, flipped: boolean, hints: Hints) {
  let match = start;
  const resume = () => dispatch({ kind: "resume" });
  const exit = exitOf(match);
  const leave = () => dispatch({ kind: exit });
  const isPair = match.setup.kind === "twoPlayer";
  const hint = hintButton(hints).root;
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
        isPair &&
          button({ label: t.match.players, icon: "people", shape: "tool", press: showPlayers }),
        restartButton(() => match),
        isPair && agreeDrawButton(),
        resignButton(() => match),
      ),
      button({ label: t.common[exit], icon: exit === "menu" ? "home" : "back", press: leave }),
      h(
        "div",
        "pause-extras",
        pageLink("guide", t.guide.title, "help", "icon"),
        pageLink("settings", t.settings.title, "settings", "icon"),
        facing && copyButton(),
        facing && fullscreenButton(),
      ),
    ),
  );
  root.classList.add("pause");

  function update(next: MatchView): void {
    match = next;
    hint.hidden = !match.help[match.board.toMove];
  }
  return { close, update };
}

/** Keeps the pause dialog open for exactly as long as the match is paused. */
export function pauseDialog(facing: boolean, hints: Hints) {
  let shown: ReturnType<typeof showPause> | null = null;
  return (match: MatchView, flipped: boolean): void => {
    if (match.status.kind === "paused") {
      // Going to the background pauses a match whatever is open, and the pause takes its place.
      if (!shown) closeDialogs();
      shown ??= showPause(match, facing, flipped, hints);
      shown.update(match);
    } else {
      shown?.close();
      shown = null;
    }
  };
}
