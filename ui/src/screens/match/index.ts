import "./match.css";
import { announceChanges, holdNews } from "../../components/announcer";
import type { Board, BoardActions } from "../../components/board";
import { warningOn } from "../../components/board/warning";
import { closeDialogs } from "../../components/dialog";
import type { MatchView, Player, Settings } from "../../protocol";
import type { Mount } from "../../screen";
import { dispatch, on } from "../../shell";
import { latest } from "../../views";
import { boardActions } from "../board-actions";
import { layOutDeals } from "./deal";
import { faceToFace } from "./face-to-face";
import { flagAlerts } from "./flags";
import { hintSignsOn } from "./hint-signs";
import { lookAt, lookByKey } from "./looking";
import { medalOn } from "./medal";
import { announcementOf } from "./messages";
import { netTaps, warningOf } from "./net";
import { pauseDialog } from "./pause";
import { cupOn } from "./series";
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
  const net = netTaps((warning) =>
    draw({ ...view, net: view.net && { ...view.net, warning } }, latest.settings),
  );
  const actions: BoardActions = {
    onMove(move, fingerprint, at) {
      if (view.looking !== null) lookAt(null);
      else if (!net.takes(view, move, at)) boardActions.onMove(move, fingerprint);
    },
    onHelp: (kind) => on("match", kind === "undo" ? { kind, side: null } : { kind }),
  };
  const facing = start.players.mode === "twoPlayer" && settings.seating === "faceToFace";
  const layout = facing ? faceToFace(start, actions) : sideBySide(start, settings, actions);
  const updatePause = pauseDialog(facing);
  const [say, alertToFlags] = [announceChanges(), flagAlerts()];
  const [drawWarning, drawCup] = [warningOn(layout.board.root), cupOn(layout.board.root, facing)];
  const drawHint = hintSignsOn(layout.board.root);
  layOutDeals(layout.board.root, () => view);
  const drawMedal = medalOn(layout.board.root, layout.board.focus);
  layout.root.addEventListener("keydown", (event) => lookByKey(event, view));

  function draw(next: MatchView, settings: Settings): void {
    // The last move may have been on its way as a dialog opened.
    if (view.status.kind !== "over" && next.status.kind === "over") closeDialogs();
    view = next;
    alertToFlags(view);
    say(announcementOf(view));
    if (view.status.kind === "cpuThinking" && view.looking === null) holdNews();
    layout.update(view, settings);
    net.follow(view);
    drawWarning(warningOf(view), view.board.toMove);
    drawHint(view);
    drawCup(view);
    drawMedal(view);
    updatePause(view, settings, layout.pausedBy?.() ?? null);
  }

  return {
    root: layout.root,
    focus: layout.board.focus,
    back() {
      if (view.looking !== null) lookAt(null);
      else if (view.status.kind === "over") dispatch({ kind: "back" });
      else on("match", { kind: "pause" });
    },
    update: (next, { settings }) => draw(next, settings),
  };
};
