// What a live match says and offers, in place of a match by link's stages.

import { button } from "../../components/button";
import { confirm, dialogActions, showDialog } from "../../components/dialog";
import type { Message } from "../../components/prompt";
import { type Child, h } from "../../dom";
import type { LinkView, LiveAction, LiveView, VersionView } from "../../protocol";
import { hasRelay } from "../../relay";
import { actionOn, dispatch, friendNeedsApp } from "../../shell";
import { latest } from "../../views";
import { t } from "../../words";
import { describeTurn, nameOf, opponentOf } from "../../words/phrases";
import { messageOf } from "../match/messages";
import { type LinkActions, resign, resultButtons } from "./tools";
import { compareVersions } from "./versions";

const act = (action: LiveAction) => actionOn("link", { kind: "live", action });
const friendOf = ({ players }: LinkView) => nameOf(players, opponentOf(players.firstSide));

/** Nothing, where a match by link would say the same. `report` tells how sending by hand ended. */
export function livePrompt(view: LinkView, live: LiveView, report: string | null): Message | null {
  const words = t.live;
  const { phase, isSent, ownWish } = live;
  const title = words.phases[phase];
  if (view.stage === "yourMove" && report) return { ...messageOf(view, false), detail: report };
  if (view.stage === "yourMove" || view.stage === "over") return null;
  switch (phase) {
    case "restored":
      return { title, detail: words.restored, sign: "restore" };
    case "watching":
      if (view.status.kind === "over") return messageOf(view, false);
      return { title, detail: describeTurn(view.board), sign: "shown" };
    case "inviting":
      return view.stage === "unsent"
        ? { title: t.links.stages.unsent, detail: words.oneLink, sign: "send", tone: "hint" }
        : { title, detail: report ?? words.oneLink, sign: "clock" };
    case "joining":
      return { title, detail: report ?? words.joining, busy: true };
    case "forked":
      return { title, detail: words.forked, sign: "warning", tone: "hint" };
    case "playing": {
      const hasMoved = view.board.lastMove !== null && view.moves.length > view.dealt;
      const delivery = isSent ? hasMoved && words.sent : words.sending;
      const sign = isSent ? "check" : "clock";
      return ownWish === "resignation"
        ? {
            title: t.result.youResigned,
            detail: report ?? (isSent ? words.resigned : words.sending),
            sign,
          }
        : {
            title: t.links.stages.waiting,
            detail: report ?? (delivery || describeTurn(view.board)),
            sign,
          };
    }
  }
}

/** The one thing to know besides whose turn it is. */
export function liveNews(view: LinkView, live: LiveView): string | null {
  const [words, { trouble }] = [t.live, latest.relay];
  const { phase, ownWish, friendsWish, isOverdue } = live;
  if (phase === "restored") return null;
  if (!hasRelay) return words.leftOut;
  if (trouble) return words.troubles[trouble];
  if (phase === "watching") return null;
  if (friendsWish === "draw") return t.menu.news.offersDraw(friendOf(view));
  if (friendsWish === "rematch") return t.menu.news.wantsRematch(friendOf(view));
  if (phase === "inviting" && friendNeedsApp) return t.links.needsApp;
  if (phase === "inviting") return view.stage === "yourMove" ? words.phases.inviting : null;
  if (isOverdue) return words.overdue;
  return ownWish === "draw" ? words.drawOffered : ownWish === "rematch" ? words.rematchAsked : null;
}

/** Whether the relay cannot be counted on to bring the friend what has been done here. */
export const needsSending = ({ isOverdue }: LiveView) =>
  isOverdue || !hasRelay || latest.relay.trouble !== null;

export function liveTools(view: LinkView, live: LiveView, actions: LinkActions): Child[] {
  const [words, shape] = [t.live, "tool" as const];
  const { phase, ownWish, friendsWish, versions } = live;
  const send =
    needsSending(live) && button({ label: t.links.send, icon: "send", shape, press: actions.send });
  const leave = button({
    label: t.common.menu,
    icon: "home",
    shape,
    press: { kind: "open", page: "menu" },
  });
  if (phase === "restored") {
    return [button({ label: words.goOn, icon: "play", primary: true, press: act("goOn") })];
  }
  if (phase === "watching") {
    return [view.status.kind === "over" ? resultButtons()[0] : leave];
  }
  if (view.stage === "over") {
    return [send, ...resultButtons(send ? shape : undefined, ownWish === "rematch")];
  }
  if (phase === "inviting") {
    const primary = view.stage !== "yourMove";
    return [
      button({ label: t.links.qr, icon: "qr", shape, press: actions.show }),
      button({
        label: words.invite,
        icon: "send",
        shape: primary ? undefined : shape,
        primary,
        press: actions.send,
      }),
    ];
  }
  if (versions) {
    const press = () => compare(versions, friendOf(view));
    return [send, button({ label: words.compare, icon: "swap", primary: true, press })];
  }
  if (phase === "joining" || ownWish === "resignation") return [leave, send];
  const accept = () =>
    confirm(words.acceptQuestion, t.match.drawWarning, words.acceptDraw, act("draw"));
  const isOffered = friendsWish === "draw";
  return [
    button({ label: t.match.resign, icon: "flag", shape, press: resign }),
    button({
      label: isOffered ? words.acceptDraw : words.offerDraw,
      icon: "handshake",
      shape,
      primary: isOffered,
      disabled: ownWish === "draw",
      press: isOffered
        ? accept
        : () => confirm(words.offerQuestion, words.offerWarning, words.offerDraw, act("draw")),
    }),
    send,
  ];
}

function compare([own, theirs]: [VersionView, VersionView], friend: string): void {
  function take(): void {
    dialog.close();
    dispatch(act("takeTheirs"));
  }
  const description = h("p", "", t.live.fork);
  const dialog = showDialog(
    { title: t.links.forkTitle, description },
    description,
    compareVersions(String, [t.links.kept, own], [friend, theirs]),
    dialogActions(
      button({ label: t.links.keep, press: () => dialog.close() }),
      button({ label: t.live.takeTheirs, press: take }),
    ),
  );
}
