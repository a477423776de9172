// The layout for one player, or for two on the same side of the screen.

import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { fullscreenButton } from "../../components/fullscreen";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { rankLine } from "../../components/rank";
import { runningScore } from "../../components/running-score";
import { stage, toolbar } from "../../components/stage";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange } from "../../dom";
import type { MatchView, Reward, Settings } from "../../protocol";
import { t } from "../../words";
import { rivalOf } from "../../words/phrases";
import { boardActions } from "../board-actions";
import type { Layout } from ".";
import { canHint, exitOf, restartButton, resultButtons, soundButton, tool } from "./buttons";
import { drawOffer, resignButton } from "./endings";
import {
  describeGain,
  describePreview,
  factsOf,
  messageOf,
  soleRewardOf,
  suggestionOf,
} from "./messages";

export function sideBySide(start: MatchView, settings: Settings): Layout {
  let view = start;
  const status = prompt();
  const grid = board({
    ...boardActions,
    shared: view.setup.kind === "twoPlayer",
    onPreview: (preview) => status.preview(describePreview(preview, view, false)),
  });
  const [mine, theirs] = [playerCard(), playerCard()];
  const sound = soundButton(settings);
  const [undo, hint] = [tool("undo", grid.focus), tool("hint", grid.focus)];
  const resign = resignButton(() => view);
  resign.classList.add("resign");
  const playing = [undo, hint, restartButton(() => view), resign, tool("pause")];
  const [offer, score] = [drawOffer(), runningScore()];
  const tools = toolbar();
  const reward = h("div", "reward");
  const leave = exitOf(view);

  const root = stage({
    name: "match",
    header: [
      h("h1", "unseen", t.match.title),
      button({ label: t.common[leave], icon: "back", shape: "bare", press: { kind: leave } }),
      copyButton(),
      sound.root,
      fullscreenButton(),
    ],
    top: h("div", "player-cards", mine.root, theirs.root),
    board: grid.root,
    panel: h("div", "", h("div", "status", status.root, offer.root), score.root, reward),
    tools,
  });

  const drawEnd = onChange((over: boolean) => {
    fill(tools, ...(over ? resultButtons(view) : playing));
    const gained = soleRewardOf(view);
    fill(reward, ...(gained ? earned(view, gained) : []));
  });

  return {
    root,
    board: grid,
    update(next, settings) {
      view = next;
      status.show(messageOf(view, false));
      grid.update(view.board, settings.confirmMoves);
      mine.update(factsOf(view, view.setup.side));
      theirs.update(factsOf(view, rivalOf(view.setup.side)));
      sound.update(settings);
      offer.update(view);
      score.update(view.setup.kind === "twoPlayer" ? view.setup.names : null, view.pair);
      undo.hidden = hint.hidden = !view.help.x && !view.help.o;
      setEnabled(undo, view.canUndo);
      setEnabled(hint, canHint(view));
      drawEnd(view.status.kind === "over");
    },
  };
}

function earned(view: MatchView, reward: Reward): HTMLElement[] {
  const gain = h("span", reward.levelledUp ? "level-up" : "", describeGain(reward));
  const suggestion = suggestionOf(view);
  return [rankLine(reward.rank, gain), ...(suggestion ? [h("p", "suggestion", suggestion)] : [])];
}
