// The whole of a reviewed game: every move and its grade, and other moves to try.

import "./study.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { lineOn } from "../../components/board/line";
import { playback } from "../../components/board/playback";
import { button, setEnabled } from "../../components/button";
import { moveTree } from "../../components/move-tree";
import { backButton, heading } from "../../components/page";
import { prompt } from "../../components/prompt";
import { stage } from "../../components/stage";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange, set, setText } from "../../dom";
import type { MoveView, ReviewView } from "../../protocol";
import { actionOn, on } from "../../shell";
import { t } from "../../words";
import { replaceAnalysis } from "../analyse/open";
import { boardActions, tapAgain } from "../board-actions";
import { cardsOf } from "./cards";
import { isError, SIGNS } from "./grade";
import { graph } from "./graph";
import { lineSwitch } from "./line-switch";
import { describePlace } from "./messages";
import { accuracyOf, showMoves } from "./overview";
import { closedBy, type LineName, movingPicture, type Picture, stillPicture } from "./picture";
import { reviewTools } from "./tools";

/** The place in the game that other moves were tried from. It outlives a visit to Analyse. */
let origin = 0;

export function study(start: ReviewView) {
  let view = start;
  let line: LineName = "played";

  const status = prompt();
  const grid = board({
    ...boardActions,
    onMove(move, fingerprint) {
      // On the better line, the board is not the game's.
      const best = line === "better" && view.subject?.best;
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
    rejoin: () => chances.seek(origin),
  });
  const analyse = () => replaceAnalysis(actionOn("review", { kind: "analyse" }));
  const allMoves = button({
    label: t.review.allMoves,
    icon: "moves",
    shape: "icon",
    press: () => showMoves(view, chances.seek),
  });
  const place = h("span", "place");
  const [current, overview] = [h("div", "comments"), h("div", "overview")];
  const notes = h(
    "div",
    { class: "review-notes", tabindex: 0, role: "group", "aria-label": t.review.title },
    ...[status.root, switcher.root, current, overview, tree.root],
  );
  const say = announceChanges();
  const root = stage({
    name: "review study",
    header: [
      backButton(),
      h("div", "titles", heading(t.review.title), place),
      allMoves,
      button({ label: t.analyse.title, icon: "analyse", shape: "icon", press: analyse }),
      copyButton(
        (format, extent) => actionOn("review", { kind: "export", format, extent }),
        () => view.tried > 0,
      ),
    ],
    board: grid.root,
    panel: h("div", "review-panel", notes, view.game.length > 0 && chances.root),
    tools: tools.root,
  });

  root.addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    // The board, the switch and the slider have their own uses for these keys.
    if (defaultPrevented || target instanceof HTMLInputElement) return;
    if (key === "ArrowLeft" || key === "ArrowRight") chances.step(key === "ArrowLeft" ? -1 : 1);
  });

  function watch(): void {
    watching.start(view.lines?.[line].plies ?? []);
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

  const drawSwitch = onChange((move: MoveView | null) => {
    line = "played";
    watching.stop();
    switcher.offer(move, view);
  });

  const drawOverview = onChange((_: unknown) => {
    fill(overview, accuracyOf(view));
    setEnabled(allMoves, overview.hasChildNodes());
  });

  const drawCards = onChange((_: unknown) => {
    const cards = cardsOf(view, line);
    fill(current, ...cards.map((card) => card.root));
    requestAnimationFrame(fitLegend);
    if (view.accuracy || view.isWithheld) say(cards.flatMap((card) => card.said).join(" "));
  });

  /** A line's steps are written out only if all of them fit. The board shows them too. */
  function fitLegend(): void {
    const card = current.firstElementChild;
    set(notes, { "data-crowded": false });
    const end = card instanceof HTMLElement ? card.offsetTop + card.offsetHeight : 0;
    set(notes, { "data-crowded": end > notes.clientHeight + 1 });
  }
  new ResizeObserver(fitLegend).observe(notes);

  // With the frame, since scrolling now would lay out a page that is half drawn.
  const scrollUp = onChange((_: unknown) => requestAnimationFrame(() => notes.scrollTo(0, 0)));

  function pictureOf({ board, lines, subject }: ReviewView): Picture {
    const [shown, watched] = [lines?.[line], watching.played()];
    if (!shown) return { board, plies: [], played: 0 };
    if (watched !== null) return movingPicture(board, shown, watched);
    const still = stillPicture(board, shown, shown.plies.length);
    const { suggestion, choices, lastMove, toMove } = board;
    // A board that the move wins stays open, or its large mark would hide the cells in question.
    const grid = { ...shown.before, marks: board.grid.marks };
    const playable =
      line === "played"
        ? { grid, choices, lastMove, toMove }
        : { choices: choices.filter(({ move }) => move === subject?.best) };
    return { ...still, board: { ...still.board, suggestion, ...playable } };
  }

  function draw(): void {
    const { at, board, advice, accuracy, reviewed, subject, lines } = view;
    drawSwitch(lines && subject);
    const picture = pictureOf(view);
    // The sentence on how a game ended names its boards.
    grid.showNumbers([...picture.board.grid.line, ...closedBy(lines?.[line].plies ?? [])]);
    grid.update(picture.board, subject?.player);
    drawLine(picture.plies, picture.played);
    setText(place, describePlace(view));
    // The match is summed up where it ends.
    overview.hidden = view.tried > 0 || at < view.game.length;
    switcher.showWatching(watching.played() !== null);
    tools.update(view);
    drawOverview(accuracy);
    drawCards([at, board.fingerprint, advice, line, reviewed]);
    scrollUp([at, board.fingerprint]);
  }

  return {
    root,
    update(next: ReviewView): void {
      view = next;
      if (view.tried === 0) origin = view.at;
      const signs = view.game.map(() => "");
      for (const { index, grade } of view.moves.filter(isError)) signs[index] = SIGNS[grade];
      status.show({});
      chances.update(view);
      tree.update(view.tree, signs);
      draw();
    },
  };
}
