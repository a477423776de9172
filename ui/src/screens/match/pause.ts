import { button } from "../../components/button";
import { type Dialog, first, showDialog } from "../../components/dialog";
import { fullscreenButton } from "../../components/fullscreen";
import { pageLink } from "../../components/page";
import { copyButton } from "../../dialogs/sharing";
import { h } from "../../dom";
import type { MatchView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { exitOf, restart } from "./buttons";

/** Face to face there is no header and no Hint beside the board, so the pause holds them. */
function showPause(view: MatchView, facing: boolean, flipped: boolean) {
  const resume = () => dispatch({ kind: "resume" });
  const exit = exitOf(view);
  const leave = () => dispatch({ kind: exit });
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
  dialog.root.classList.add("pause");
  return dialog;
}

/** Keeps the pause dialog open for exactly as long as the match is paused. */
export function pauseDialog(facing: boolean) {
  let shown: Dialog | null = null;
  return (view: MatchView, flipped: boolean): void => {
    if (view.status.kind === "paused") {
      shown ??= showPause(view, facing, flipped);
    } else {
      shown?.close();
      shown = null;
    }
  };
}
