// Sharing a result: a picture of the final board, and a link that shows the match.

import "./postcard.css";
import { type ButtonOptions, button } from "../../components/button";
import { dialogActions, showDialog } from "../../components/dialog";
import { onCue } from "../../cues";
import { h, set, setText } from "../../dom";
import type { MatchView, Outcome, Player } from "../../protocol";
import { type Handover, linkToSend, on, shell, withLine } from "../../shell";
import { isolated, t } from "../../words";
import {
  describePlayers,
  dotted,
  markOf,
  nameOfCharacter,
  nameOfCpu,
  opponentOf,
} from "../../words/phrases";
import { paint } from "./paint";

const FILE_NAME = "super-tic-tac-toe.png";

type End = Handover | "copied";

function describeEnd(end: End): string {
  if (typeof end === "object") return t.savedAs(end.savedAs);
  return end === "cancelled" || end === "offered" ? "" : t.postcard.ends[end];
}

export function shareButton(current: () => MatchView): HTMLButtonElement {
  const press = () => showPostcard(current());
  return button({ label: t.sharing.share, icon: "share", shape: "icon", press });
}

/** For someone else to read, so nobody is "you". */
function captionOf({ players, moves, dealt }: MatchView, outcome: Outcome) {
  const { mode, seats, firstSide } = players;
  function name(side: Player): string {
    const seat = seats[side];
    return seat.kind === "cpu" ? nameOfCpu(seat) : isolated(seat.name) || markOf(side);
  }
  const first = mode === "cpu" ? firstSide : "x";
  const who =
    mode === "practice"
      ? describePlayers(players)
      : t.common.versus(name(first), name(opponentOf(first)));
  const detail = dotted(who, t.common.moves(moves.length - dealt));
  if (outcome === "draw") return { title: t.result.draw, detail };
  const winner = seats[outcome];
  const title = t.result.wins(winner.kind === "cpu" ? nameOfCharacter(winner) : name(outcome));
  return { title, detail };
}

function showPostcard(view: MatchView): void {
  if (view.status.kind !== "over") return;
  const words = t.postcard;
  const { outcome } = view.status;
  const caption = captionOf(view, outcome);
  const canvas = paint(view.board, outcome, caption);
  set(canvas, { class: "postcard", role: "img", "aria-label": words.describe(caption.title) });
  const status = h("p", { class: "soft", role: "status" });

  // Both are made ahead, since a browser hands nothing over long after the press.
  const picture = new Promise<File>((resolve) =>
    canvas.toBlob((png) => png && resolve(new File([png], FILE_NAME, { type: png.type }))),
  );
  const link = new Promise<string>((resolve) =>
    onCue(canvas, (cue) => cue.kind === "exported" && resolve(cue.text)),
  ).then((text) => withLine("look", linkToSend(text)));
  on(view.players.mode === "link" ? "link" : "match", { kind: "export", format: "link" });

  function way(label: string, icon: ButtonOptions["icon"], handOver: () => Promise<End>) {
    async function press(): Promise<void> {
      setText(status, "");
      const end = await handOver().catch(() => "failed" as const);
      setText(status, describeEnd(end));
    }
    return button({ label, icon, press });
  }

  const { sharePicture, savePicture, copyPicture, shareText } = shell;
  const ways = [
    way(t.sharing.formats.link, "link", () => shell.writeClipboard(link).then(() => "copied")),
    copyPicture && way(words.copy, "copy", () => copyPicture(picture).then(() => "copied")),
    way(words.save, "backUp", () => picture.then(savePicture)),
    sharePicture
      ? way(t.sharing.share, "share", async () => sharePicture(await picture, await link))
      : shareText && way(words.shareLink, "share", () => link.then(shareText)),
  ].filter((it) => it !== undefined);
  ways.at(-1)?.classList.add("primary");
  const { root } = showDialog({ title: words.title }, canvas, dialogActions(status, ...ways));
  root.classList.add("postcard-dialog");
}
