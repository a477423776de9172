import { button } from "../../components/button";
import { type Dialog, first, showDialog } from "../../components/dialog";
import { copyButton } from "../../dialogs/sharing";
import { h } from "../../dom";
import { dispatch } from "../../native";
import type { MatchView, Settings } from "../../protocol";
import { t } from "../../words";
import { fullscreenButton, restart, soundButton } from "./buttons";

/** Face to face there is no header and no Hint beside the board, so the pause holds them. */
function showPause(view: MatchView, settings: Settings, facing: boolean, flipped: boolean) {
  const resume = () => dispatch({ kind: "resume" });
  const leave = () => dispatch({ kind: "menu" });
  const sound = soundButton(settings);
  const dialog = showDialog(
    { title: t.match.paused, dismiss: resume, back: leave, flipped },
    h(
      "div",
      "stack",
      first(button({ label: t.match.resume, icon: "play", primary: true, press: resume })),
      facing &&
        view.assists &&
        button({ label: t.match.hint, icon: "hint", press: { kind: "hint" } }),
      button({ label: t.match.restart, icon: "restart", press: () => restart(view) }),
      button({ label: t.common.menu, icon: "home", press: leave }),
      facing && h("div", "pause-extras", copyButton(), sound.root, fullscreenButton()),
    ),
  );
  dialog.root.classList.add("pause");
  return { dialog, sound };
}

/** Keeps the pause dialog open for exactly as long as the match is paused. */
export function pauseDialog(facing: boolean) {
  let shown: { dialog: Dialog; sound: ReturnType<typeof soundButton> } | null = null;
  return (view: MatchView, settings: Settings, flipped: boolean): void => {
    if (view.status.kind === "paused") {
      shown ??= showPause(view, settings, facing, flipped);
      shown.sound.update(settings);
    } else {
      shown?.dialog.close();
      shown = null;
    }
  };
}
