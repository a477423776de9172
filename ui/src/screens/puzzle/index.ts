import "../coaching.css";
import "./puzzle.css";
import { announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { lineOn } from "../../components/board/line";
import { describeLine, lineLegend } from "../../components/board/line-words";
import { playback } from "../../components/board/playback";
import { face, type Mood, setFace } from "../../components/face";
import { backButton, heading } from "../../components/page";
import { prompt, spoken } from "../../components/prompt";
import { stage } from "../../components/stage";
import { fill, h, onChange, set, setText } from "../../dom";
import type { Ply, PuzzleView } from "../../protocol";
import type { Mount } from "../../screen";
import { on } from "../../shell";
import { boardActions, tapAgain } from "../board-actions";
import { boardsNamed, describePlace, messageOf, titleOf } from "./messages";
import { pictureOf } from "./picture";
import { progressLine } from "./progress";
import { phaseOf, puzzleTools } from "./tools";

/** A small screen has room to write out this many moves, and only under a short message. */
const SHORT_LINE = 3;

/** Pip teaches the first minute, and so sets the puzzles too. */
const HOST = "beginner";
const MOODS: Partial<Record<PuzzleView["status"]["kind"], Mood>> = {
  judging: "thinking",
  wrong: "surprised",
  better: "pleased",
  slower: "pleased",
  solved: "delighted",
};

export const puzzle: Mount<"puzzle"> = (start) => {
  let view: PuzzleView = start;
  const isMissed = () => phaseOf(view) === "missed";
  const grid = board({
    ...boardActions,
    onHelp: (kind) => on("puzzle", { kind }),
    onIdleTap() {
      if (isMissed()) on("puzzle", { kind: "undo" });
      else if (view.line) toggleWatching();
    },
    onPreview: (preview) => status.preview(tapAgain(preview)),
  });
  const drawLine = lineOn(grid.root);
  const watching = playback(grid.root, drawBoard);
  const title = heading("");
  const place = h("span", "soft");
  const progress = progressLine();
  const status = prompt();
  const legend = h("div", "puzzle-legend");
  const host = face(HOST);
  const notes = h("div", "puzzle-notes", host, status.root, legend);
  const tools = puzzleTools(toggleWatching, grid.focus);
  const say = announceChanges();
  const root = stage({
    name: "coaching puzzle",
    header: [backButton(), title, place],
    top: progress.root,
    board: grid.root,
    panel: notes,
    tools: tools.root,
  });

  function toggleWatching(): void {
    if (watching.played() === null) watching.start(view.line?.plies ?? []);
    else watching.stop();
    drawBoard();
  }

  function drawBoard(): void {
    const { board, plies, played } = pictureOf(view, watching.played());
    grid.showNumbers(boardsNamed(view));
    grid.update(board);
    drawLine(plies, played);
    tools.showWatching(watching.played() !== null);
  }

  const drawHost = onChange((mood: Mood) => setFace(host, HOST, mood));

  const changeLine = onChange((plies: Ply[]) => {
    watching.stop();
    set(legend, { "data-crowded": plies.length > SHORT_LINE || !isMissed() });
    fill(legend, plies.length > 0 && lineLegend(plies));
  });

  return {
    root,
    focus: grid.focus,
    update(next) {
      view = next;
      const [message, plies] = [messageOf(view), view.line?.plies ?? []];
      setText(title, titleOf(view));
      setText(place, describePlace(view));
      changeLine(plies);
      drawBoard();
      status.show(message);
      set(notes, { "data-solved": view.status.kind === "solved" });
      drawHost(MOODS[view.status.kind] ?? "calm");
      tools.update(view);
      say(message.busy ? "" : `${spoken(message)} ${describeLine(plies)}`.trim());
      progress.update(view);
    },
  };
};
