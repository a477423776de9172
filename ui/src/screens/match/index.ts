import "./match.css";
import { announceChanges } from "../../components/announcer";
import type { Board } from "../../components/board";
import { closeDialogs } from "../../components/dialog";
import type { MatchView, Settings } from "../../protocol";
import type { Mount } from "../../screen";
import { dispatch } from "../../shell";
import { faceToFace } from "./face-to-face";
import { hintSteps } from "./hints";
import { announcementOf } from "./messages";
import { pauseDialog } from "./pause";
import { sideBySide } from "./side-by-side";

/** One way of arranging a match on the screen. */
export interface Layout {
  root: HTMLElement;
  board: Board;
  update(view: MatchView, settings: Settings): void;
  /** Whether the pause should face the far player. */
  isFlipped?(): boolean;
}

export const match: Mount<"match"> = (start, { settings }) => {
  const facing = start.setup.kind === "twoPlayer" && settings.seating === "faceToFace";
  const hints = hintSteps();
  const layout = facing ? faceToFace(start, hints) : sideBySide(start, settings, hints);
  const updatePause = pauseDialog(facing, hints);
  const say = announceChanges();
  let over = false;

  return {
    root: layout.root,
    focus: layout.board.focus,
    back: () => dispatch({ kind: over ? "back" : "pause" }),
    update(view, { settings }) {
      // The last move may have been on its way as a dialog opened.
      if (!over && view.status.kind === "over") closeDialogs();
      over = view.status.kind === "over";
      say(announcementOf(view));
      hints.update(view);
      layout.update(view, settings);
      updatePause(view, layout.isFlipped?.() ?? false);
    },
  };
};
