// The layout for one player, or for two on the same side of the screen.

import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { fullscreenButton } from "../../components/fullscreen";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { rankLine } from "../../components/rank";
import { stage, toolbar } from "../../components/stage";
import { copyButton } from "../../dialogs/sharing";
import { fill, h, onChange } from "../../dom";
import type { MatchView, Reward, Settings } from "../../protocol";
import { t } from "../../words";
import { rivalOf } from "../../words/phrases";
import type { Layout } from ".";
import { canHint, exitOf, restart, resultButtons, soundButton, tool } from "./buttons";
import { describePreview, factsOf, messageOf, suggestionOf } from "./messages";

export function sideBySide(start: MatchView, settings: Settings): Layout {
  let view = start;
  const status = prompt();
  const grid = board({
    shared: view.setup.kind === "twoPlayer",
    onPreview: (preview) => status.preview(describePreview(preview, view, false)),
  });
  const [mine, theirs] = [playerCard(), playerCard()];
  const sound = soundButton(settings);
  const [undo, hint] = [tool("undo", grid.focus), tool("hint", grid.focus)];
  const playing = [
    view.assists && undo,
    view.assists && hint,
    button({ label: t.match.restart, icon: "restart", shape: "tool", press: () => restart(view) }),
    tool("pause"),
  ];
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
    panel: h("div", "", status.root, reward),
    tools,
  });

  const drawEnd = onChange((over: boolean) => {
    fill(tools, ...(over ? resultButtons(view) : playing));
    const gained = view.status.kind === "over" && view.status.reward;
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
      setEnabled(undo, view.started);
      setEnabled(hint, canHint(view));
      drawEnd(view.status.kind === "over");
    },
  };
}

function earned(view: MatchView, { rank, points, levelledUp }: Reward): HTMLElement[] {
  const gain = h(
    "span",
    levelledUp ? "level-up" : "",
    levelledUp ? t.rank.levelUp : t.rank.earned(points),
  );
  const suggestion = suggestionOf(view);
  return [rankLine(rank, gain), ...(suggestion ? [h("p", "suggestion", suggestion)] : [])];
}
