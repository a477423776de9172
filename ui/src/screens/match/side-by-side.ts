// The layout for one player, or for two on the same side of the screen.

import { type BoardActions, board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { fullscreenButton } from "../../components/fullscreen";
import { moveList } from "../../components/move-list";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { runningScore } from "../../components/running-score";
import { stage, toolbar } from "../../components/stage";
import { shareButton } from "../../dialogs/postcard";
import { fill, h, onChange, set } from "../../dom";
import type { MatchView, Settings } from "../../protocol";
import { t } from "../../words";
import { opponentOf, seatsInOrder } from "../../words/phrases";
import type { Layout } from ".";
import {
  copyMatchButton,
  exitOf,
  pauseButton,
  restartButton,
  resultButtons,
  soundButton,
  undoButton,
} from "./buttons";
import { drawOffer, resignButton } from "./endings";
import { canHint, hintButton } from "./hints";
import { lookAt, lookingTools } from "./looking";
import { describePreview, factsOf, messageOf, phaseOf } from "./messages";
import { resultOf } from "./result";

export function sideBySide(start: MatchView, settings: Settings, actions: BoardActions): Layout {
  let view = start;
  const status = prompt();
  const grid = board({
    ...actions,
    shared: view.players.mode === "twoPlayer",
    onPreview: (preview) => status.preview(describePreview(preview, view, false)),
  });
  const [mine, theirs] = [playerCard(), playerCard()];
  const sound = soundButton(settings);
  const [copy, share] = [copyMatchButton(), shareButton(() => view)];
  const [undo, hint] = [undoButton(() => null, grid.focus), hintButton(grid.focus)];
  const [resign, fullscreen] = [resignButton(() => view, null), fullscreenButton()];
  // The pause has these too, so only a wide window shows them here.
  for (const extra of [resign, copy, sound.root, fullscreen])
    if (extra) extra.classList.add("extra");
  const playing = [undo, hint.root, restartButton(() => view), resign, pauseButton()];
  const looking = lookingTools(() => view);
  const [offer, score] = [drawOffer(), runningScore()];
  const tools = toolbar();
  const list = moveList(lookAt);
  const cards = h("div", "player-cards", mine.root, theirs.root);
  const progress = h("div", "", h("div", "status", status.root, offer.root), score.root);
  const [top, panel] = [h("div", "", cards), h("div", "", progress, list.root)];
  let result: ReturnType<typeof resultOf> = null;
  const leave = exitOf(view);

  const root = stage({
    name: "match",
    header: [
      h("h1", "unseen", t.match.title),
      button({ label: leave.label, icon: "back", shape: "bare", press: leave.action }),
      copy,
      share,
      sound.root,
      fullscreen,
    ],
    top,
    board: grid.root,
    panel,
    tools,
  });

  const drawPhase = onChange((phase: ReturnType<typeof phaseOf>) => {
    const isOver = phase === "over";
    fill(
      tools,
      ...(isOver ? resultButtons(view) : phase === "looking" ? looking.buttons : playing),
    );
    share.hidden = !isOver;
    // A finished match has no pause.
    copy.classList.toggle("extra", !isOver);
    result?.headline.remove();
    result?.summary.remove();
    result = resultOf(view);
    // Hidden rather than removed, since the prompt listens only while it is on the page.
    cards.hidden = progress.hidden = list.root.hidden = result !== null;
    root.toggleAttribute("data-result", result !== null);
    if (result) {
      top.append(result.headline);
      panel.append(result.summary);
    }
  });

  return {
    root,
    board: grid,
    update(next, settings) {
      view = next;
      status.show(messageOf(view, false));
      grid.update(view.board);
      mine.update(factsOf(view, view.players.firstSide));
      theirs.update(factsOf(view, opponentOf(view.players.firstSide)));
      sound.update(settings);
      offer.update(view);
      list.update(view);
      score.update(seatsInOrder(view.players), view.inTournament ? null : view.score, view.series);
      for (const help of [undo, hint.root])
        set(help, { hidden: !view.hasHelp.x && !view.hasHelp.o });
      setEnabled(undo, view.canUndo.x || view.canUndo.o);
      setEnabled(hint.root, canHint(view));
      hint.update(view);
      looking.update(view);
      drawPhase(phaseOf(view));
      result?.update(view);
    },
  };
}
