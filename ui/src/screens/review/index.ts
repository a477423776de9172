import "./review.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { backButton, heading } from "../../components/page";
import { prompt } from "../../components/prompt";
import { stage, toolbar } from "../../components/stage";
import { startPractice } from "../../dialogs/practice";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange } from "../../dom";
import type { MoveReview, ReviewView, Summary } from "../../protocol";
import type { Mount } from "../../screen";
import { repeating } from "../../tap-guard";
import { t } from "../../words";
import { boardActions } from "../board-actions";
import {
  accuracyCards,
  comment,
  endingLine,
  moveComment,
  moveTable,
  progressCard,
  turningPoints,
} from "./cards";
import { graph } from "./graph";
import { commentOnPosition, subjectOf } from "./messages";

export const review: Mount<"review"> = (start) => {
  let view: ReviewView = start;
  const length = view.moves.length;
  const grid = board(boardActions);
  const chances = graph(length);
  const refusal = prompt();
  const current = h("div");
  const overview = h("div", "overview");
  const scroller = h(
    "div",
    { class: "review-notes", tabindex: 0, role: "group", "aria-label": t.review.title },
    length > 0 && chances.root,
    refusal.root,
    current,
    overview,
  );
  const step = (by: -1 | 1) =>
    button({
      label: by < 0 ? t.review.previous : t.review.next,
      icon: by < 0 ? "back" : "forward",
      shape: "icon",
      press: () => chances.step(by),
    });
  const [previous, next] = [step(-1), step(1)];
  const playOn = button({
    label: t.review.playOn,
    icon: "play",
    press: () => startPractice({ kind: "playOn" }),
  });
  const undo = button({
    label: t.match.undo,
    icon: "undo",
    shape: "icon",
    press: { kind: "undo" },
  });
  for (const each of [previous, next, undo]) repeating(each);
  const rejoin = button({
    label: t.review.backToGame,
    icon: "review",
    press: () => chances.step(0),
  });
  const tools = toolbar();
  const say = announceChanges();
  const root = stage({
    name: "review",
    header: [backButton(), heading(t.review.title), copyButton()],
    board: grid.root,
    panel: scroller,
    tools,
  });

  grid.root.toggleAttribute("data-numbered");
  root.addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    // The board and the slider have their own uses for these keys.
    if (defaultPrevented || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft" || key === "ArrowRight") chances.step(key === "ArrowLeft" ? -1 : 1);
  });

  const drawTools = onChange((exploring: boolean) => {
    fill(tools, ...(exploring ? [undo, rejoin, playOn] : [previous, playOn, next]));
    root.toggleAttribute("data-exploring", exploring);
  });

  function show({ index }: MoveReview): void {
    chances.seek(index + 1);
    scroller.scrollTo(0, 0);
  }

  const drawOverview = onChange((summary: Summary | null) => {
    const moves = view.moves.filter((move) => move !== null);
    if (!summary || length === 0) return;
    const invitation = h("p", "soft", t.guide.notation, " ", t.review.invitation);
    const points = turningPoints(view, summary, show);
    fill(overview, accuracyCards(view, summary), points, invitation, moveTable(moves, show));
    announce(t.review.ready);
  });

  const drawCurrent = onChange((_: unknown) => {
    fill(current, isAtTheEnd(view) && endingLine(view), currentCard(view));
    scroller.scrollTo(0, 0);
    const sentences = [...current.querySelectorAll(".comment strong, .grade > :last-child, p")];
    if (view.summary) say(sentences.map((it) => it.textContent).join(" "));
  });

  return {
    root,
    update(latest, { settings }) {
      view = latest;
      const { at, tried, advice, summary, moves } = view;
      grid.update(view.board, settings.confirmMoves, subjectOf(view)?.player);
      chances.update(view);
      refusal.show({});
      setEnabled(previous, at > 0);
      setEnabled(next, at < length);
      setEnabled(playOn, view.board.outcome === null);
      drawTools(tried > 0);
      drawOverview(summary);
      // A comment's button must not be replaced under a finger as other moves are graded.
      const graded = showsProgress(view) ? moves.filter(Boolean).length : subjectOf(view);
      drawCurrent([at, view.board.turn, advice, graded, summary !== null]);
    },
  };
};

const isAtTheEnd = ({ ending, at, moves, tried }: ReviewView) =>
  ending !== null && at === moves.length && tried === 0;
const showsProgress = (view: ReviewView) => !view.summary && (isAtTheEnd(view) || !subjectOf(view));

function currentCard(view: ReviewView): HTMLElement | false {
  if (showsProgress(view)) return progressCard(view);
  const subject = subjectOf(view);
  // The review opens here, and the turning points are what the player has come for.
  if (isAtTheEnd(view) && !subject?.fault) return false;
  if (subject) return moveComment(view, subject);
  const { title, lines } = commentOnPosition(view);
  return comment(title, lines);
}
