import "./analyse.css";
import { announce } from "../../components/announcer";
import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { chancesGraph } from "../../components/graph";
import { describePath, moveTree } from "../../components/move-tree";
import { backButton, heading } from "../../components/page";
import { spoken } from "../../components/prompt";
import { change } from "../../components/setting-fields";
import { stage, toolbar } from "../../components/stage";
import { copyButton, showPaste } from "../../dialogs/sharing";
import { startPractice } from "../../dialogs/unfinished";
import { h, onChange } from "../../dom";
import { hasModifier } from "../../keyboard";
import type { AnalyseView, Move } from "../../protocol";
import type { Mount } from "../../screen";
import { actionOn } from "../../shell";
import { repeating } from "../../tap-guard";
import { latest } from "../../views";
import { t } from "../../words";
import { describeOutcome, describeTurn, markOf } from "../../words/phrases";
import { boardActions } from "../board-actions";
import { bar } from "./bar";
import { bestLines } from "./best-lines";
import { showChanges } from "./changes";
import { steps } from "./steps";
import { describeOutlook, valueLines } from "./values";

export const analyse: Mount<"analyse"> = (start) => {
  let view: AnalyseView = start;
  let isArmed = false;
  const go = steps(view.tree);
  const engine = bestLines(toggleValues);
  const grid = board({
    ...boardActions,
    onHelp: (kind) => (kind === "undo" ? go.along(-1) : announce(verdictOf(view))),
    onPreview(preview) {
      if (isArmed === Boolean(preview?.armed)) return;
      isArmed = !isArmed;
      engine.say(isArmed ? t.match.tapAgain : "");
    },
  });
  const shares = bar();
  const graph = chancesGraph(go.seek);
  const tree = moveTree("analyse");
  const invitation = h("p", "soft", t.analyse.invitation);
  const step = (by: -1 | 1) =>
    button({
      label: by < 0 ? t.review.previous : t.review.next,
      icon: by < 0 ? "back" : "forward",
      shape: "icon",
      press: () => go.along(by),
    });
  const [previous, next] = [repeating(step(-1)), repeating(step(1))];
  const playOn = button({
    label: t.review.playOn,
    icon: "play",
    press: () => startPractice(actionOn("analyse", { kind: "playOn" })),
  });
  const press = () => showChanges(view.tree);
  const more = button({ label: t.analyse.more, icon: "more", shape: "icon", press });
  const paste = () => showPaste(["analyse"]);
  const root = stage({
    name: "analyse",
    header: [
      backButton(),
      heading(t.analyse.title),
      button({
        label: t.editor.title,
        icon: "edit",
        shape: "icon",
        press: actionOn("analyse", { kind: "edit" }),
      }),
      button({ label: t.sharing.pasteTitle, icon: "paste", shape: "icon", press: paste }),
      copyButton(
        (format, extent) => actionOn("analyse", { kind: "export", format, extent }),
        () => true,
      ),
    ],
    top: shares.root,
    board: grid.root,
    panel: h("div", "analyse-notes", engine.root, tree.root, invitation, graph.root),
    tools: toolbar(previous, next, playOn, more),
  });

  const keys: Record<string, () => void> = {
    ArrowLeft: () => go.along(-1),
    ArrowRight: () => go.along(1),
    PageUp: () => go.along(-1),
    PageDown: () => go.along(1),
    ArrowUp: () => go.across(-1),
    ArrowDown: () => go.across(1),
    Home: () => go.seek(0),
    End: () => go.seek(view.tree.line.length),
    v: toggleValues,
    V: toggleValues,
  };
  root.addEventListener("keydown", (event) => {
    const act = keys[event.key];
    // The board has its own use for the arrows.
    if (!act || event.defaultPrevented || hasModifier(event)) return;
    event.preventDefault();
    act();
  });
  // After a click, on a cell or on nothing, the arrows still step through the moves.
  root.tabIndex = -1;
  grid.root.addEventListener("mousedown", (event) => event.preventDefault());

  const arrive = onChange(([path]: [Move[], number]) => {
    const { board, tree } = view;
    const state = board.outcome ? describeOutcome(null, board.outcome) : describeTurn(board);
    engine.say("");
    announce(spoken({ title: describePath(path, tree.first), detail: state }));
  });
  const conclude = onChange(([verdict]: [string, number]) => announce(verdict));

  return {
    root,
    update(shown, { settings }) {
      view = shown;
      const { board, evaluation, isWithheld } = view;
      const hasValues = settings.showValues && !isWithheld;
      const { path, line, main } = view.tree;
      const lines = evaluation ? valueLines(evaluation, board.toMove) : [];
      const values = new Map(lines.map(({ moves, value }) => [moves[0] as Move, value]));
      grid.update(board);
      grid.showValues(values, evaluation?.isFinal ?? true);
      // With the values hidden, the card says whose turn it is, and where.
      const { forced } = board.target;
      grid.showNumbers(forced && !hasValues ? [forced] : board.grid.line);
      shares.update(view.outlook, board);
      engine.update(board, evaluation, lines, settings.showValues, isWithheld);
      root.toggleAttribute("data-values-hidden", !hasValues);
      invitation.hidden = main.length > 0;
      tree.root.hidden = main.length === 0;
      graph.root.hidden = main.length === 0 || !hasValues;
      tree.update(view.tree);
      go.update(view.tree);
      graph.update(view.chances, go.place(), describePath(path, view.tree.first));
      setEnabled(previous, path.length > 0);
      setEnabled(next, path.length < line.length);
      setEnabled(playOn, board.outcome === null && !isWithheld);
      arrive([path, board.fingerprint]);
      // A screen reader hears nothing of the deepening, and the verdict once.
      if (evaluation?.isFinal) conclude([verdictOf(view), board.fingerprint]);
    },
  };
};

function toggleValues(): void {
  change({ showValues: !latest.settings.showValues });
}

/** How the position stands, and the best move, as far as the engine has looked. */
function verdictOf({ board, evaluation }: AnalyseView): string {
  const { moves: [best] = [], outlook } = evaluation?.lines[0] ?? {};
  if (!best || !outlook) return "";
  return t.review.best(markOf(board.toMove), best, describeOutlook(outlook, board.toMove));
}
