// The layout for two players across a table: the board stays put, and each has a seat of their own.

import "./face-to-face.css";
import { board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { toolbar } from "../../components/stage";
import { shareButton } from "../../dialogs/postcard";
import { fill, h, idOf, onChange, setText } from "../../dom";
import type { MatchView, Player, Refusal } from "../../protocol";
import { t } from "../../words";
import { describeRefusal, rivalOf } from "../../words/phrases";
import type { Layout } from ".";
import { resultButtons, tool } from "./buttons";
import { drawOffer } from "./endings";
import { type Hints, hintButton } from "./hints";
import { describePreview, factsOf, gainOf, messageOf, scoreOf } from "./messages";

function refusalWithoutNumbers(reason: Refusal): string {
  const { kind } = reason.kind === "illegal" ? reason.why : reason;
  return kind === "wrongBoard" || kind === "boardClosed"
    ? t.match.notThere
    : describeRefusal(reason);
}

function seat(place: "near" | "far", current: () => MatchView, hints: Hints, onPause: () => void) {
  const side = (): Player =>
    place === "near" ? current().setup.side : rivalOf(current().setup.side);
  const hasTurn = () => current().board.toMove === side();
  const card = playerCard();
  const status = prompt((reason) => (hasTurn() ? refusalWithoutNumbers(reason) : null));
  const [undo, pause] = [tool("undo"), tool("pause", onPause)];
  const hint = hintButton(hints);
  const tools = toolbar();
  const offer = drawOffer();
  const [score, gain] = [h("span"), h("strong", "gain")];
  const root = h(
    "div",
    { class: `seat seat-${place}`, role: "group", "aria-labelledby": idOf(card.name) },
    h(
      "div",
      "seat-status",
      h("div", "status", status.root, offer.root),
      h("p", "standing", score, " ", gain),
    ),
    card.root,
    tools,
  );

  const drawTools = onChange((over: boolean) => {
    const menu = button({
      label: t.common.menu,
      icon: "home",
      shape: "tool",
      press: { kind: "menu" },
    });
    // A share sheet opens the device's way up, so it is the near player's.
    const share = place === "near" && shareButton(current);
    if (share) share.classList.add("share");
    const ended = [menu, share, ...resultButtons(current(), "tool")];
    fill(tools, ...(over ? ended : [hint.root, undo, pause]));
    root.toggleAttribute("data-over", over);
  });

  function update(view: MatchView): void {
    const over = view.status.kind === "over";
    const waiting = view.noLineLeft ? { title: t.match.noLineLeft } : {};
    status.show(over || hasTurn() ? messageOf(view, true) : waiting);
    card.update(factsOf(view, side()));
    offer.update(view);
    // During play, the score takes the place of the waiting player's empty prompt.
    const hasRoom = over || !(hasTurn() || view.noLineLeft);
    setText(score, (hasRoom && scoreOf(view, side())) || "");
    setText(gain, gainOf(view, side()) ?? "");
    // The second step of a hint needs no second trip to the pause.
    hint.root.hidden = view.status.kind !== "idea" || !hasTurn();
    hint.update(view);
    undo.hidden = !view.help[side()];
    setEnabled(undo, view.canUndo);
    drawTools(over);
  }

  return {
    root,
    update,
    preview: (text: string | null) => status.preview(hasTurn() ? text : null),
  };
}

export function faceToFace(start: MatchView, hints: Hints): Layout {
  let view = start;
  let pausedByFar = false;
  const pausedBy = (far: boolean) => () => {
    pausedByFar = far;
  };
  const far = seat("far", () => view, hints, pausedBy(true));
  const near = seat("near", () => view, hints, pausedBy(false));
  const grid = board({
    ...hints.boardActions,
    shared: true,
    onPreview(preview) {
      const text = describePreview(preview, view, true);
      for (const each of [near, far]) each.preview(text);
    },
  });

  return {
    root: h("div", "table", h("h1", "unseen", t.match.title), far.root, grid.root, near.root),
    board: grid,
    isFlipped: () => pausedByFar,
    update(next, settings) {
      if (view.status.kind === "paused" && next.status.kind !== "paused") pausedByFar = false;
      view = next;
      for (const each of [near, far]) each.update(view);
      grid.update(view.board, settings.confirmMoves);
      grid.root.toggleAttribute("data-far-turn", view.board.toMove !== view.setup.side);
    },
  };
}
