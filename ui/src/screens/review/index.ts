import "./review.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { lineOn } from "../../components/board/line";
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
import { actionOn, dispatch, on } from "../../shell";
import { t } from "../../words";
import { replaceAnalysis } from "../analyse/open";
import { boardActions, tapAgain } from "../board-actions";
import { cardsOf } from "./cards";
import { SIGNS } from "./grade";
import { graph } from "./graph";
import { lineSwitch } from "./line-switch";
import { describeMoment, describePlace } from "./messages";
import { overviewOf } from "./overview";
import { type LineName, movingPicture, plainPicture, stillPicture } from "./picture";
import { isAtTheEnd, isError, shortfallOf, subjectOf } from "./place";
import { reviewTools } from "./tools";

// A review is mounted afresh on the way back from Analyse, a puzzle or practice, so these outlive it.
/** The last position of the review that the player is in. */
let underWay: number | null = null;
/** The place in the game that other moves were tried from. */
let origin = 0;

export const review: Mount<"review"> = (start) => {
  let view: ReviewView = start;
  let line: LineName = "played";
  /** Until the player does something, the first moment is shown as soon as it is known. */
  let isLeading = isAtTheEnd(view) && view.board.fingerprint !== underWay;
  if (isLeading) underWay = view.board.fingerprint;

  const status = prompt();
  const grid = board({
    ...boardActions,
    onMove(move, fingerprint) {
      // On the better line, the board is not the game's.
      const best = line === "better" && subjectOf(view)?.best;
      if (!best || move === best) return boardActions.onMove(move, fingerprint);
      status.show({ detail: t.review.tapGold });
      announce(t.review.tapGold);
    },
    onHelp: (kind) => kind === "undo" && on("review", { kind }),
    onIdleTap: rewind,
    onPreview: (preview) => status.preview(tapAgain(preview)),
  });
  const drawLine = lineOn(grid.root);
  const watching = playback(grid.root, draw);
  const switcher = lineSwitch(choose, () => (watching.played() === null ? watch() : rewind()));
  const chances = graph(view.game);
  const tree = moveTree("review");
  const tools = reviewTools({
    tryAgain: () => on("review", { kind: "tryAgain", index: view.at - 1 }),
    next: () => chances.seek(view.nextStop ?? view.at),
    rejoin: () => chances.seek(origin),
  });
  const analyse = () => replaceAnalysis(actionOn("review", { kind: "analyse" }));
  const place = h("span", "place");
  const [current, overview] = [h("div", "comments"), h("div", "overview")];
  const notes = h(
    "div",
    { class: "review-notes", tabindex: 0, role: "group", "aria-label": t.review.title },
    ...[status.root, switcher.root, current, tree.root, overview],
  );
  const say = announceChanges();
  const root = stage({
    name: "review",
    header: [
      button({ label: t.common.back, icon: "back", shape: "icon", press: back }),
      h("div", "titles", heading(t.review.title), place),
      button({ label: t.analyse.title, icon: "analyse", shape: "icon", press: analyse }),
      copyButton(
        (format, extent) => actionOn("review", { kind: "export", format, extent }),
        () => view.tried > 0,
      ),
    ],
    board: grid.root,
    panel: h("div", "review-panel", notes, view.moves.length > 0 && chances.root),
    tools: tools.root,
  });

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

  function watch(): void {
    watching.start(shortfallOf(view)?.[line] ?? []);
    draw();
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
    switcher.offer(move, view);
  });

  const drawOverview = onChange((summary: Summary | null) => {
    if (!summary || view.moves.length === 0) return;
    fill(overview, ...overviewOf(view, summary, chances.seek));
    announce(t.review.ready, view.moments?.length === 0 ? t.review.noMoments : undefined);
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
    grid.showNumbers(picture.board.grid.line);
    grid.update(picture.board, subjectOf(view)?.player);
    drawLine(picture.plies, picture.played);
  }

  function draw(): void {
    const { at, board, advice, summary, moves } = view;
    const shortfall = shortfallOf(view);
    const moment = describeMoment(view);
    drawSwitch(shortfall?.move ?? null);
    drawBoard();
    setText(place, moment || describePlace(view));
    overview.hidden = view.tried > 0;
    set(place, { "data-moment": moment !== "" });
    switcher.showWatching(watching.played() !== null);
    tools.update(view);
    drawOverview(summary);
    drawCards([at, board.fingerprint, advice, line, summary ?? moves.filter(Boolean).length]);
    scrollUp([at, board.fingerprint]);
  }

  return {
    root,
    back,
    update(next) {
      view = next;
      if (view.tried === 0) origin = view.at;
      const first = view.moments?.length ? view.nextStop : null;
      isLeading &&= isAtTheEnd(view) && (view.moments === null || first !== null);
      status.show({});
      chances.update(view);
      tree.update(
        view.tree,
        view.moves.map((move) => (move && isError(move) ? SIGNS[move.grade] : "")),
      );
      draw();
      if (isLeading && first !== null) chances.seek(first);
    },
  };
};
