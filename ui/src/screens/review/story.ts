// A review's story: at each step one sentence, one arrow and one thing to do.

import "./story.css";
import { announce, announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { arrow } from "../../components/board/arrow";
import { centreOf } from "../../components/board/geometry";
import { lineOn } from "../../components/board/line";
import { describeLine } from "../../components/board/line-words";
import { playback } from "../../components/board/playback";
import { button } from "../../components/button";
import { mark } from "../../components/mark";
import { backButton, heading } from "../../components/page";
import { spoken } from "../../components/prompt";
import { sentence } from "../../components/sentence";
import { stage } from "../../components/stage";
import { drawing, fill, h, onChange, set } from "../../dom";
import type { LitLine, Move, ReviewView } from "../../protocol";
import { actionOn, on } from "../../shell";
import { t } from "../../words";
import { describeWorth } from "../../words/coaching";
import { progressOf } from "./cards";
import { type LineName, movingPicture, stillPicture, unflagged } from "./picture";
import { sparkline } from "./sparkline";
import { tellingOf } from "./story-messages";
import { storyTools } from "./story-tools";

/** In letters: about three lines on a phone. */
const LONG_SENTENCE = 84;

export function story(start: ReviewView) {
  let view = start;
  let name: LineName = "played";

  const grid = board({ onMove() {}, onIdleTap: () => show("played", false) });
  const drawLine = lineOn(grid.root);
  const pointer = h("div", { class: "pointer", "aria-hidden": "true" });
  grid.root.append(pointer);
  const watching = playback(grid.root, draw);
  const steps = h("div", { class: "steps", role: "img" });
  const words = h("div", "story-words");
  const chances = sparkline();
  const tools = storyTools(showMore);
  const say = announceChanges();
  const root = stage({
    name: "review story",
    header: [
      backButton(),
      heading(t.review.title),
      steps,
      button({
        label: t.story.wholeGame,
        icon: "more",
        shape: "icon",
        press: actionOn("review", { kind: "study" }),
      }),
    ],
    board: grid.root,
    panel: h("div", "story-card", words, chances.root),
    tools: tools.root,
  });

  root.addEventListener("keydown", ({ key, defaultPrevented }) => {
    // The board has its own use for these keys.
    const by = defaultPrevented ? 0 : { ArrowLeft: -1, ArrowRight: 1 }[key];
    const place = by && view.story ? view.story.place + by : -1;
    if (view.story?.steps[place]) on("review", { kind: "step", place });
  });

  function lineOf(which: LineName): LitLine | undefined {
    const card = view.story?.card;
    if (card?.kind === "mistake") return card.lines[which];
    return card?.kind === "praise" && which === "played" ? card.line : undefined;
  }

  /** What Show me leads to: the rest of the move's own line, then the better move, then back. */
  function nextShowing(): LineName | "back" | null {
    const [played, isStill] = [lineOf("played"), watching.played() === null];
    if (name === "better") return "back";
    if (played && isStill && played.plies.length > played.still) return "played";
    return lineOf("better") ? "better" : isStill ? null : "back";
  }

  function showMore(): void {
    const next = nextShowing();
    if (next === "back") show("played", false);
    else if (next) show(next, (lineOf(next)?.plies.length ?? 0) > 1);
  }

  function show(which: LineName, isMoving: boolean): void {
    name = which;
    watching.stop();
    if (isMoving) watching.start(lineOf(which)?.plies ?? []);
    draw();
  }

  const drawArrow = onChange(([from, to, isFree]: [Move?, Move?, boolean?]) => {
    const shape = from && to && from !== to && arrow(centreOf(from), centreOf(to), isFree);
    fill(pointer, shape && drawing("", "0 0 100 100", shape));
  });

  function drawBoard(line: LitLine | undefined, played: number | null): void {
    if (line && played !== null) {
      const { board, plies } = movingPicture(view.board, line, played);
      grid.update(unflagged(board));
      drawLine([]);
      drawArrow([plies.at(-2)?.move, plies.at(-1)?.move, plies.at(-2)?.freeMove]);
    } else {
      const picture = line && stillPicture(view.board, line, line.still);
      const [first] = picture?.plies ?? [];
      const isElsewhere = line?.sendsTo && !first?.move.startsWith(String(line.sendsTo));
      grid.update(unflagged(picture?.board ?? view.board));
      drawLine(picture?.plies ?? []);
      drawArrow(isElsewhere && line.sendsTo ? [first?.move, `${line.sendsTo}-5`] : []);
    }
  }

  const drawSteps = onChange(([place, total]: [number, number]) => {
    set(steps, { hidden: total < 2, "aria-label": t.common.outOf(place + 1, total) });
    fill(steps, ...Array.from({ length: total }, (_, at) => h("i", { "data-done": at <= place })));
  });

  function draw(): void {
    const [line, played] = [lineOf(name), watching.played()];
    drawBoard(line, played);
    tools.update(view.story, nextShowing());
    grid.showNumbers(view.story ? [] : view.board.grid.line);
    const { heading, side, tone, sentence: told } = tellingOf(view, name);
    const title = h(
      "p",
      { class: "heading", "data-tone": tone },
      mark(side),
      h("span", "", ...sentence(heading)),
    );
    const worth = line?.worth ? describeWorth(line.worth, view.players) : "";
    const why = worth && h("p", "worth", ...sentence(worth));
    fill(words, title, h("p", "sentence", ...sentence(told)), view.story ? why : progressOf(view));
    set(words, { "data-long": told.length > LONG_SENTENCE });
    if (!view.story) return;
    const plies = line?.plies.slice(0, played === null ? line.still : undefined) ?? [];
    const heard = [spoken({ title: heading, detail: told }), worth, describeLine(plies)];
    say(heard.filter(Boolean).join(" "));
  }

  const turnTo = onChange((_: number | undefined) => {
    name = "played";
    watching.stop();
  });

  return {
    root,
    update(next: ReviewView): void {
      if (next.story && !view.story) announce(t.review.ready);
      view = next;
      turnTo(view.story?.place);
      drawSteps([view.story?.place ?? 0, view.story?.steps.length ?? 0]);
      chances.update(view);
      draw();
    },
  };
}
