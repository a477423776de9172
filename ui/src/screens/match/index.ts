import "./match.css";
import { announceChanges, holdNews } from "../../components/announcer";
import type { Board, BoardActions } from "../../components/board";
import { closeDialogs } from "../../components/dialog";
import type { MatchView, Player, Settings } from "../../protocol";
import type { Mount } from "../../screen";
import { dispatch, on } from "../../shell";
import { boardActions } from "../board-actions";
import { faceToFace } from "./face-to-face";
import { flagAlerts } from "./flags";
import { lookAt, lookByKey } from "./looking";
import { announcementOf } from "./messages";
import { pauseDialog } from "./pause";
import { sideBySide } from "./side-by-side";

/** One way of arranging a match on the screen. */
export interface Layout {
  root: HTMLElement;
  board: Board;
  update(view: MatchView, settings: Settings): void;
  /** Where each player has a Pause of their own: whose was pressed. */
  pausedBy?(): Player | null;
}

export const match: Mount<"match"> = (start, { settings }) => {
  let view: MatchView = start;
  const actions: BoardActions = {
    onMove: (...chosen) => (view.looking === null ? boardActions.onMove(...chosen) : lookAt(null)),
    onHelp: (kind) => on("match", kind === "undo" ? { kind, side: null } : { kind }),
  };
  const facing = start.players.mode === "twoPlayer" && settings.seating === "faceToFace";
  const layout = facing ? faceToFace(start, actions) : sideBySide(start, settings, actions);
  const updatePause = pauseDialog(facing);
  const [say, alertToFlags] = [announceChanges(), flagAlerts()];
  layout.root.addEventListener("keydown", (event) => lookByKey(event, view));

  return {
    root: layout.root,
    focus: layout.board.focus,
    back() {
      if (view.looking !== null) lookAt(null);
      else if (view.status.kind === "over") dispatch({ kind: "back" });
      else on("match", { kind: "pause" });
    },
    update(next, { settings }) {
      // The last move may have been on its way as a dialog opened.
      if (view.status.kind !== "over" && next.status.kind === "over") closeDialogs();
      view = next;
      alertToFlags(view);
      say(announcementOf(view));
      if (view.status.kind === "cpuThinking" && view.looking === null) holdNews();
      layout.update(view, settings);
      updatePause(view, settings, layout.pausedBy?.() ?? null);
    },
  };
};
