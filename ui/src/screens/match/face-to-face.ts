// The layout for two players across a table: the board stays put, and each has a seat of their own.

import "./face-to-face.css";
import { type BoardActions, board } from "../../components/board";
import { button, setEnabled } from "../../components/button";
import { playerCard } from "../../components/player-card";
import { prompt } from "../../components/prompt";
import { toolbar } from "../../components/stage";
import { shareButton } from "../../dialogs/postcard";
import { fill, h, idOf, onChange, set, setText } from "../../dom";
import type { MatchView, Player, Refusal } from "../../protocol";
import { t } from "../../words";
import { describeRefusal, opponentOf } from "../../words/phrases";
import type { Layout } from ".";
import { exitOf, pauseButton, resultButtons, undoButton } from "./buttons";
import { drawOffer } from "./endings";
import { headline } from "./headline";
import { hintButton } from "./hints";
import { lookingTools } from "./looking";
import { describePreview, factsOf, messageOf, phaseOf, scoreOf } from "./messages";
import { gainOf } from "./rewards";

function refusalWithoutNumbers(reason: Refusal): string {
  const { kind } = reason.kind === "illegal" ? reason.why : reason;
  return kind === "wrongBoard" || kind === "boardClosed"
    ? t.match.notThere
    : describeRefusal(reason);
}

/** Each of its buttons acts for its own player. */
function seat(place: "near" | "far", current: () => MatchView, onPause: (by: Player) => void) {
  function side(): Player {
    const { firstSide } = current().players;
    return place === "near" ? firstSide : opponentOf(firstSide);
  }
  const hasTurn = () => current().board.toMove === side();
  const card = playerCard();
  const status = prompt((reason) => (hasTurn() ? refusalWithoutNumbers(reason) : null));
  const [undo, pause] = [undoButton(side), pauseButton(() => onPause(side()))];
  const [hint, looking] = [hintButton(), lookingTools(current)];
  const tools = toolbar();
  const [offer, result] = [drawOffer(), h("div")];
  const [score, gain] = [h("span"), h("strong", "gain")];
  const root = h(
    "div",
    { class: `seat seat-${place}`, role: "group", "aria-labelledby": idOf(card.name) },
    h(
      "div",
      "seat-status",
      h("div", "status", status.root, offer.root),
      result,
      h("p", "standing", score, " ", gain),
    ),
    card.root,
    tools,
  );

  function resultTools() {
    const { label, icon, action } = exitOf(current());
    // A share sheet opens the device's way up, so it is the near player's.
    const share = place === "near" && shareButton(current);
    if (share) share.classList.add("share");
    const menu = button({ label, icon, shape: "tool", press: action });
    return [menu, share, ...resultButtons(current(), "tool")];
  }

  const drawPhase = onChange((phase: ReturnType<typeof phaseOf>) => {
    if (phase === "playing") fill(tools, hint.root, undo, pause);
    else fill(tools, ...(phase === "over" ? resultTools() : looking.buttons));
    root.toggleAttribute("data-over", phase !== "playing");
    const view = current();
    const outcome = phase === "over" && view.status.kind === "over" && view.status.outcome;
    fill(result, outcome && headline(view.players, outcome, messageOf(view, true).detail ?? ""));
    status.root.hidden = phase === "over";
  });

  function update(view: MatchView): void {
    const phase = phaseOf(view);
    const waiting = view.noLineLeft ? { title: t.match.noLineLeft } : {};
    status.show(phase !== "playing" || hasTurn() ? messageOf(view, true) : waiting);
    card.update(factsOf(view, side()));
    offer.update(view);
    // During play, the score takes the place of the waiting player's empty prompt.
    const hasRoom = phase === "over" || (phase === "playing" && !hasTurn() && !view.noLineLeft);
    setText(score, (hasRoom && scoreOf(view, side())) || "");
    setText(gain, gainOf(view, side()) ?? "");
    // The second step of a hint needs no second trip to the pause.
    set(hint.root, { hidden: view.status.kind !== "idea" || !hasTurn() });
    hint.update(view);
    set(undo, { hidden: !view.hasHelp[side()] });
    setEnabled(undo, view.canUndo[side()]);
    looking.update(view);
    drawPhase(phase);
  }

  return {
    root,
    update,
    preview: (text: string | null) => status.preview(hasTurn() ? text : null),
  };
}

export function faceToFace(start: MatchView, actions: BoardActions): Layout {
  let view = start;
  let pausedBy: Player | null = null;
  const onPause = (by: Player) => {
    pausedBy = by;
  };
  const far = seat("far", () => view, onPause);
  const near = seat("near", () => view, onPause);
  const grid = board({
    ...actions,
    shared: true,
    onPreview(preview) {
      const text = describePreview(preview, view, true);
      for (const each of [near, far]) each.preview(text);
    },
  });

  return {
    root: h("div", "table", h("h1", "unseen", t.match.title), far.root, grid.root, near.root),
    board: grid,
    pausedBy: () => pausedBy,
    update(next) {
      if (view.status.kind === "paused" && next.status.kind !== "paused") pausedBy = null;
      view = next;
      for (const each of [near, far]) each.update(view);
      grid.update(view.board);
      grid.root.toggleAttribute("data-far-turn", view.board.toMove !== view.players.firstSide);
    },
  };
}
