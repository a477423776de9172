import "./review.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { lineOverlay } from "../../components/board/line";
import { playback } from "../../components/board/playback";
import { button } from "../../components/button";
import { moveTree } from "../../components/move-tree";
import { heading } from "../../components/page";
import { prompt, spoken } from "../../components/prompt";
import { stage } from "../../components/stage";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange, set, setText } from "../../dom";
import type { MoveReview, ReviewView, Summary } from "../../protocol";
import type { Mount } from "../../screen";
import { dispatch } from "../../shell";
import { latest } from "../../views";
import { t } from "../../words";
import { openAnalysis } from "../analyse/open";
import { boardActions, tapAgain } from "../board-actions";
import { accuracyCards, cardsOf, lineSwitch, moveTable } from "./cards";
import { graph } from "./graph";
import { describeMoment } from "./messages";
import { type LineName, movingPicture, plainPicture, stillPicture } from "./picture";
import { isAtTheEnd, nextStop, shortfallOf, subjectOf } from "./place";
import { reviewTools } from "./tools";

/** The last position of the review that the player is in, which may be left and come back to. */
let underWay: number | null = null;

export const review: Mount<"review"> = (start) => {
  let view: ReviewView = start;
  let line: LineName = "played";
  /** The place in the game that other moves were tried from. */
  let origin = view.at;
  /** Until the player does something, the first moment is shown as soon as it is known. */
  let isLeading = isAtTheEnd(view) && view.board.turn !== underWay;
  if (isLeading) underWay = view.board.turn;

  const status = prompt();
  const overlay = lineOverlay();
  const grid = board({
    ...boardActions,
    onMove(move, turn) {
      // On the better line, the board is not the game's.
      const best = line === "better" && subjectOf(view)?.best;
      if (!best || move === best) return boardActions.onMove(move, turn);
      status.show({ detail: t.review.tapGold });
      announce(t.review.tapGold);
    },
    onIdleTap: rewind,
    onPreview: (preview) => status.preview(tapAgain(preview)),
  });
  const watching = playback(grid.root, draw);
  const chances = graph(view.moves.length);
  const tree = moveTree();
  const tools = reviewTools({
    watch() {
      watching.start(shortfallOf(view)?.[line] ?? []);
      draw();
    },
    rewind,
    tryAgain: () => dispatch({ kind: "tryAgain", index: view.at - 1 }),
    next: () => chances.seek(nextStop(view) ?? view.at),
    rejoin: () => chances.seek(origin),
    analyse: () => openAnalysis(latest),
  });
  const place = h("span", "place");
  const [switcher, current, overview] = [h("div"), h("div", "comments"), h("div", "overview")];
  const variations = h("div", "variations", tree.root);
  const notes = h(
    "div",
    { class: "review-notes", tabindex: 0, role: "group", "aria-label": t.review.title },
    ...[status.root, switcher, current, variations, tools.others, overview],
  );
  const say = announceChanges();
  const root = stage({
    name: "review",
    header: [
      button({ label: t.common.back, icon: "back", shape: "icon", press: back }),
      heading(t.review.title),
      place,
      copyButton(() => view.tried > 0),
    ],
    board: grid.root,
    panel: h("div", "review-panel", notes, view.moves.length > 0 && chances.root),
    tools: tools.bar,
  });

  grid.root.append(overlay.root);
  for (const type of ["click", "keydown"]) {
    root.addEventListener(type, () => {
      isLeading = false;
    });
  }
  root.addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    // The board, the switch and the slider have their own uses for these keys.
    if (defaultPrevented || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft" || key === "ArrowRight") chances.step(key === "ArrowLeft" ? -1 : 1);
  });

  function back(): void {
    underWay = null;
    dispatch({ kind: "back" });
  }

  function rewind(): void {
    watching.stop();
    draw();
  }

  function choose(name: LineName): void {
    line = name;
    status.show({});
    rewind();
  }

  const drawSwitch = onChange((move: MoveReview | null) => {
    line = "played";
    watching.stop();
    fill(switcher, move && lineSwitch(move, view, choose));
  });

  const drawOverview = onChange((summary: Summary | null) => {
    const moves = view.moves.filter((move) => move !== null);
    if (!summary || moves.length === 0) return;
    const none = view.moments?.length === 0 ? t.review.noMoments : undefined;
    const table = moveTable(moves, ({ index }) => chances.seek(index + 1));
    fill(overview, none && h("p", "soft", none), accuracyCards(view, summary), table);
    announce(t.review.ready, none);
  });

  const drawCards = onChange((_: unknown) => {
    const cards = cardsOf(view, line);
    fill(current, ...cards.map((card) => card.root));
    const moment = line === "played" && spoken({ title: describeMoment(view) });
    const said = [moment, ...cards.flatMap((card) => card.said)];
    if (view.summary && !isLeading) say(said.filter(Boolean).join(" "));
  });

  const scrollUp = onChange((_: unknown) => notes.scrollTo(0, 0));

  function drawBoard(): void {
    const [shortfall, watched] = [shortfallOf(view), watching.played()];
    let picture = plainPicture(view);
    if (shortfall && watched === null) picture = stillPicture(view.board, shortfall, line);
    else if (shortfall) picture = movingPicture(view.board, shortfall, line, watched ?? 0);
    // The sentence on how a game ended names its boards.
    grid.showNumbers(shortfall ? [] : view.board.grid.line);
    grid.update(picture.board, latest.settings.confirmMoves, subjectOf(view)?.player);
    overlay.show(picture.plies, picture.played);
  }

  function draw(): void {
    const { at, board, advice, summary, moves } = view;
    const shortfall = shortfallOf(view);
    const moment = describeMoment(view);
    drawSwitch(shortfall?.move ?? null);
    drawBoard();
    setText(place, moment || (shortfall ? t.common.moveNumber(at) : ""));
    set(place, { "data-moment": moment !== "" });
    tools.update(view, watching.played() !== null);
    drawOverview(summary);
    drawCards([at, board.turn, advice, line, summary ?? moves.filter(Boolean).length]);
    scrollUp([at, board.turn]);
  }

  return {
    root,
    back,
    update(next) {
      view = next;
      if (view.tried === 0) origin = view.at;
      const first = view.moments && nextStop(view);
      isLeading &&= isAtTheEnd(view) && (view.moments === null || first !== null);
      status.show({});
      chances.update(view);
      tree.update(view.tree);
      variations.hidden = view.tree.main.every((branch) => branch.variations.length === 0);
      draw();
      if (isLeading && first !== null) chances.seek(first);
    },
  };
};
