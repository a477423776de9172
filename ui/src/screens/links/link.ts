// A match by link. It is laid out as any other, with a move that waits to be sent.

import "../match/match.css";
import "./link.css";
import { arrivedLink } from "../../arriving-links";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { button } from "../../components/button";
import { closeDialogs } from "../../components/dialog";
import { moveList } from "../../components/move-list";
import { playerCard } from "../../components/player-card";
import { prompt, spoken } from "../../components/prompt";
import { stage, toolbar } from "../../components/stage";
import { takeInvitation } from "../../dialogs/links/new-link";
import { showLink } from "../../dialogs/links/show-link";
import { shareButton } from "../../dialogs/postcard";
import { fill, h, onChange } from "../../dom";
import type { LinkView, View } from "../../protocol";
import type { Mount } from "../../screen";
import { linkToSend, on, share, withLine } from "../../shell";
import { currentPerson } from "../../views";
import { t } from "../../words";
import { describeMove, describeRefusal, opponentOf } from "../../words/phrases";
import { boardActions } from "../board-actions";
import { soundButton } from "../match/buttons";
import { layOutDeals } from "../match/deal";
import { flagAlerts } from "../match/flags";
import { announcementOf, describePreview } from "../match/messages";
import { resultOf } from "../match/result";
import { aside } from "./aside";
import { liveNews, liveTools, needsSending } from "./live";
import { cardOf, describeNews, explainRefusal, isNewcomer, kindOfLink, promptOf } from "./messages";
import { replay } from "./replay";
import { type LinkActions, showMore, toolsOf } from "./tools";

const progressOf = ({ moves, status, live }: LinkView) =>
  JSON.stringify([moves.length, status.kind === "over", live?.phase, live?.ownWish]);

export const link: Mount<"link"> = (start, startWhole) => {
  let [view, whole]: [LinkView, View] = [start, startWhole];
  /** How sending this version of the match ended. */
  let report: string | null = null;
  /** Until the next frame, the payload holds a move that has been taken back. */
  let isUndoing = false;
  let result: ReturnType<typeof resultOf> = null;

  /** The link is handed on during the press, since a browser may refuse any later. */
  const committing = (handOn: (link: string, message: string) => void) => () => {
    if (isUndoing) return;
    on("link", { kind: "send" });
    const link = linkToSend(`#m=${view.payload}`);
    handOn(link, withLine(kindOfLink(view), link));
  };
  const actions: LinkActions = {
    undo() {
      isUndoing = true;
      on("link", { kind: "undo" });
    },
    show: committing(showLink),
    send: committing(async (link, message) => {
      const end = await share(message);
      if (!root.isConnected) return;
      if (end === "failed") showLink(link, message, t.sharing.notCopied);
      report = end === "copied" || end === "cancelled" ? t.links[end] : null;
      announce(report ?? undefined);
      draw();
    }),
  };

  const status = prompt((reason) => explainRefusal(view, reason));
  const grid = board({
    ...boardActions,
    onHelp: (kind) =>
      kind === "undo" ? actions.undo() : announce(describeRefusal({ kind: "helpOff" })),
    onPreview: (preview) => status.preview(describePreview(preview, view, false)),
  });
  const arriving = replay(grid.root, draw);
  layOutDeals(grid.root, () => view);
  const [mine, theirs, note] = [playerCard(), playerCard(), aside()];
  const list = moveList();
  const sound = soundButton(whole.settings);
  const postcard = shareButton(() => view);
  const more = () => showMore(view, actions);
  const cards = h("div", "player-cards", mine.root, theirs.root);
  const progress = h("div", "", status.root, note.root);
  const [top, panel, tools] = [h("div"), h("div"), toolbar()];
  const root = stage({
    name: "match link-match",
    header: [
      h("h1", "unseen", t.links.title),
      button({ label: t.common.back, icon: "back", shape: "bare", press: { kind: "back" } }),
      postcard,
      sound.root,
      button({ label: t.links.more, icon: "more", shape: "icon", press: more }),
    ],
    top,
    board: grid.root,
    panel,
    tools,
  });
  // Nobody has to wait for the moves to be played out.
  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(type, () => arriving.passing(view) && arriving.skip(), true);
  }

  const drawEnd = onChange((ended: string | null) => {
    result = ended ? resultOf(view) : null;
    // Hidden rather than removed, since the prompt listens only while it is on the page.
    cards.hidden = progress.hidden = list.root.hidden = sound.root.hidden = result !== null;
    root.toggleAttribute("data-result", result !== null);
    postcard.hidden = result === null;
    fill(top, cards, result?.headline);
    fill(panel, progress, list.root, result?.summary);
  });
  const drawTools = onChange((_: unknown) => {
    const isNew = isNewcomer(currentPerson(whole));
    fill(
      tools,
      ...(view.live ? liveTools(view, view.live, actions) : toolsOf(view, isNew, actions)),
    );
  });

  function draw(): void {
    const passing = arriving.passing(view);
    const shown = passing ?? view;
    const person = currentPerson(whole);
    grid.update(shown.board);
    mine.update(cardOf(shown, view.players.firstSide));
    theirs.update(cardOf(shown, opponentOf(view.players.firstSide)));
    status.show(promptOf(shown, person, report));
    note.update(view, person);
    list.update(view);
    root.toggleAttribute("data-arriving", passing !== null);
    drawEnd(shown.stage === "over" ? view.id : null);
    const { id, stage, news, live } = view;
    result?.update(view, report ?? describeNews(view, person) ?? (live && liveNews(view, live)));
    // A live match keeps its buttons from turn to turn, and so they keep the focus.
    const isInPlay = live?.phase === "playing" && stage !== "over";
    const offers = live && [{ ...live, isSent: null }, needsSending(live), view.status.kind];
    drawTools([id, isInPlay || stage, news, arrivedLink, offers]);
  }

  /** Another match, or another link to this one, can take the screen at any time. */
  const noteArrival = onChange((_: unknown) => {
    if (!view.news) return;
    closeDialogs();
    report = null;
    arriving.start(view);
    const moves = view.fresh?.plies.slice(-1).map(({ player, move }) => describeMove(player, move));
    announce(describeNews(view, currentPerson(whole)) ?? undefined, ...(moves ?? []));
  });
  const [say, sayNews, alertToFlags] = [announceChanges(), announceChanges(), flagAlerts()];

  return {
    root,
    focus: grid.focus,
    update(next, nextWhole) {
      // A relay brings frames that change nothing, and a report outlasts those.
      const hasMovedOn = next.live && progressOf(next) !== progressOf(view);
      const isToSend = next.stage === "unsent" && view.stage !== "unsent";
      if (next.id !== view.id || isToSend || hasMovedOn) report = null;
      [view, whole, isUndoing] = [next, nextWhole, false];
      sound.update(whole.settings);
      noteArrival([view.id, view.news, view.news && view.moves, view.switched]);
      const message = promptOf(view, currentPerson(whole), null);
      alertToFlags(view);
      // That a live move has gone is no news. Trouble is.
      const isRoutine = view.live?.phase === "playing" && view.stage === "waiting";
      say(
        view.stage === "over"
          ? announcementOf(view)
          : spoken(isRoutine ? { title: message.title } : message),
      );
      sayNews((view.live && liveNews(view, view.live)) ?? "");
      draw();
      if (takeInvitation()) actions.send();
    },
  };
};
