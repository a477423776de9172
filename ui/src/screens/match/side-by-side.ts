// The layout for one player, or for two on the same side of the screen.

import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { fullscreenButton } from "../../components/fullscreen";
import { moveList } from "../../components/move-list";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { rankLine } from "../../components/rank";
import { runningScore } from "../../components/running-score";
import { stage, toolbar } from "../../components/stage";
import { shareButton } from "../../dialogs/postcard";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange } from "../../dom";
import type { MatchView, Reward, Settings } from "../../protocol";
import { t } from "../../words";
import { rivalOf } from "../../words/phrases";
import type { Layout } from ".";
import { canHint, exitOf, restartButton, resultButtons, soundButton, tool } from "./buttons";
import { drawOffer, resignButton } from "./endings";
import { type Hints, hintButton } from "./hints";
import { describeGain, describePreview, factsOf, messageOf, soleRewardOf } from "./messages";
import { soloResult } from "./result";

export function sideBySide(start: MatchView, settings: Settings, hints: Hints): Layout {
  let view = start;
  const status = prompt();
  const grid = board({
    ...hints.boardActions,
    shared: view.setup.kind === "twoPlayer",
    onPreview: (preview) => status.preview(describePreview(preview, view, false)),
  });
  const [mine, theirs] = [playerCard(), playerCard()];
  const sound = soundButton(settings);
  const share = shareButton(() => view);
  const [undo, hint] = [tool("undo", grid.focus), hintButton(hints, grid.focus)];
  const resign = resignButton(() => view);
  resign.classList.add("resign");
  const playing = [undo, hint.root, restartButton(() => view), resign, tool("pause")];
  const [offer, score] = [drawOffer(), runningScore()];
  const tools = toolbar();
  const list = moveList();
  const reward = h("div", "reward");
  const cards = h("div", "player-cards", mine.root, theirs.root);
  const progress = h("div", "", h("div", "status", status.root, offer.root), score.root, reward);
  const [top, panel] = [h("div", "", cards), h("div", "", progress)];
  let result: ReturnType<typeof soloResult> = null;
  const leave = exitOf(view);

  const root = stage({
    name: "match",
    header: [
      h("h1", "unseen", t.match.title),
      button({ label: t.common[leave], icon: "back", shape: "bare", press: { kind: leave } }),
      copyButton(),
      share,
      sound.root,
      fullscreenButton(),
    ],
    top,
    board: grid.root,
    panel,
    tools,
  });

  const drawEnd = onChange((over: boolean) => {
    fill(tools, ...(over ? resultButtons(view) : playing));
    // A narrow header has room for only one of them.
    [share.hidden, sound.root.hidden] = [!over, over];
    result = soloResult(view);
    // Hidden rather than removed, since the prompt listens only while it is on the page.
    cards.hidden = progress.hidden = list.root.hidden = result !== null;
    fill(top, cards, result?.headline);
    fill(panel, progress, list.root, result?.summary);
    const gained = result ? null : soleRewardOf(view);
    fill(reward, gained !== null && gained.points > 0 && earned(gained));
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
      list.update(view);
      score.update(view.setup.kind === "twoPlayer" ? view.setup.names : null, view.pair);
      undo.hidden = hint.root.hidden = !view.help.x && !view.help.o;
      setEnabled(undo, view.canUndo);
      setEnabled(hint.root, canHint(view));
      hint.update(view);
      drawEnd(view.status.kind === "over");
      result?.update(view);
    },
  };
}

function earned(reward: Reward): HTMLElement {
  return rankLine(
    reward.rank,
    h("span", reward.levelledUp ? "level-up" : "", describeGain(reward)),
  );
}
