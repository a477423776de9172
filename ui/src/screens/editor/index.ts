import "./editor.css";
import { announceChanges } from "../../components/announcer";
import { board } from "../../components/board";
import { indexOf, SLOTS } from "../../components/board/geometry";
import { cellOf } from "../../components/board/pointer";
import { button, setEnabled } from "../../components/button";
import { choices, list } from "../../components/controls";
import { confirm } from "../../components/dialog";
import { icon } from "../../components/icon";
import { mark } from "../../components/mark";
import { heading } from "../../components/page";
import { stage, toolbar } from "../../components/stage";
import { fill, h, onChange, set } from "../../dom";
import { hasModifier } from "../../keyboard";
import type { EditorView, Move, Player, Slot } from "../../protocol";
import type { Mount } from "../../screen";
import { actionOn, dispatch, on } from "../../shell";
import { t } from "../../words";
import { markOf } from "../../words/phrases";
import { replaceAnalysis } from "../analyse/open";
import { boardOf, describeProblem } from "./position";

const SIDES: Player[] = ["x", "o"];
/** What each key puts on the cell in focus. */
const KEYS: Record<string, Player | null> = { x: "x", o: "o", delete: null, backspace: null };

export const editor: Mount<"editor"> = (start) => {
  let view: EditorView = start;
  let pen: Player = "x";
  const words = t.editor;
  const place = (move: Move, mark: Player | null) => on("editor", { kind: "place", move, mark });
  const grid = board({
    editing: true,
    onMove: (move) => place(move, view.grid.marks[indexOf(move)] ? null : pen),
  });
  const pens = sides(words.place, pen, (side) => {
    pen = side;
  });
  const turn = sides(words.toMove, view.toMove, (player) =>
    on("editor", { kind: "setTurn", player }),
  );
  const forced = list<Slot | null>(words.board, (board) =>
    on("editor", { kind: "setBoard", board }),
  );
  const status = h("p", "editor-status");
  const done = button({
    label: t.common.done,
    icon: "check",
    primary: true,
    press: () =>
      (view.isChanged ? replaceAnalysis : dispatch)(actionOn("editor", { kind: "done" })),
  });
  const root = stage({
    name: "editor",
    header: [
      button({ label: t.common.back, icon: "back", shape: "icon", press: back }),
      heading(words.title),
    ],
    board: grid.root,
    panel: h("div", "editor-notes", h("div", "editor-fields", pens, turn, forced.root), status),
    tools: toolbar(
      button({ label: words.clear, icon: "remove", press: actionOn("editor", { kind: "clear" }) }),
      done,
    ),
  });

  function back(): void {
    const { question, warning, verb } = words.discard;
    if (view.isChanged) confirm(question, warning, verb, { kind: "back" });
    else dispatch({ kind: "back" });
  }

  grid.showNumbers(SLOTS);
  grid.root.addEventListener("keydown", (event) => {
    const [move, side] = [cellOf(event.target), KEYS[event.key.toLowerCase()]];
    if (move && side !== undefined && !hasModifier(event)) place(move, side);
  });

  const boards = [null, ...SLOTS].map((value) => ({ value, label: `${value ?? words.anyBoard}` }));
  const drawForced = onChange((slot: Slot | null) => forced.show(boards, slot));
  const drawStatus = onChange((problem: string | null) => {
    set(status, { "data-problem": problem !== null });
    fill(status, problem && icon("warning"), h("span", "", problem ?? words.invitation));
  });
  const say = announceChanges();

  return {
    root,
    back,
    update(shown) {
      view = shown;
      const problem = describeProblem(view);
      grid.update(boardOf(view));
      turn.querySelectorAll("input").forEach((input, index) => {
        input.checked = SIDES[index] === view.toMove;
      });
      drawForced(view.forced);
      drawStatus(problem);
      setEnabled(done, problem === null);
      say(problem ?? words.possible);
    },
  };
};

function sides(legend: string, chosen: Player, change: (side: Player) => void) {
  const options = SIDES.map((value) => ({ value, label: markOf(value), picture: mark(value) }));
  return choices(legend, options, chosen, change);
}
