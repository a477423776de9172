// One of the nine boards, with its nine cells.

import { drawing, fill, h, onChange, set, svg } from "../../dom";
import type { Outcome, Player, Slot } from "../../protocol";
import { opponentOf } from "../../words/phrases";
import { icon } from "../icon";
import { GRID_LINES, mark } from "../mark";
import { cell } from "./cell";
import { SLOTS } from "./geometry";
import { boardLabel, sidesNeeding } from "./labels";
import type { Scene } from "./scene";

interface Look {
  owner: Outcome | null;
  neededBy: Player[];
  /** The side that may play here, and the side that the previewed move would send here. */
  playable: Player | null;
  destination: Player | null;
  isForced: boolean;
  isLit: boolean;
  isRevealed: boolean;
  isInLine: boolean;
}

const flag = (side: Player) => h("span", { "data-side": side }, icon("flag"), mark(side));

/** While `editing`, any cell can be pressed, and none is hidden. */
export function miniBoard(board: Slot, editing: boolean) {
  const cells = SLOTS.map((slot) => cell(`${board}-${slot}`, editing));
  const [claim, flags] = [h("span", "claim"), h("span", "flags")];
  const [outline, destination] = [h("span", "outline"), h("span", "destination")];
  const root = h(
    "div",
    // Screen readers give the arrow keys to a toolbar.
    { class: "mini", role: "toolbar" },
    h("span", "face-up"),
    drawing("lines", "0 0 100 100", svg("path", { d: GRID_LINES })),
    ...cells.map(({ button }) => button),
    claim,
    outline,
    destination,
    h("span", { class: "number", "aria-hidden": "true" }, String(board)),
    flags,
  );

  const drawClaim = onChange((owner: Outcome | null) => fill(claim, owner && mark(owner)));
  const drawFlags = onChange((sides: Player[]) => fill(flags, ...sides.map(flag)));
  const drawLook = onChange((look: Look) => {
    drawClaim(look.owner);
    drawFlags(look.neededBy);
    // On the whole board, a side's colours would restyle every cell at every move.
    set(outline, { "data-side": look.playable });
    set(destination, { "data-side": look.destination });
    set(root, {
      "aria-label": boardLabel(board, look.owner, look.neededBy),
      "data-side": look.owner,
      "data-needed": look.neededBy.join(" ") || null,
      "data-playable": look.playable !== null,
      "data-forced": look.isForced,
      "data-destination": look.destination !== null,
      "data-lit": look.isLit,
      "data-revealed": look.isRevealed,
      "data-in-line": look.isInLine,
    });
  });

  function draw(scene: Scene): void {
    const { view, sends, previewed, examined } = scene;
    const owner = view.grid.boards[board - 1] ?? null;
    const isPlayable = view.target.boards.includes(board);
    const isDestination = previewed && sends.get(previewed)?.boards.includes(board);
    drawLook({
      owner,
      neededBy: sidesNeeding(view.grid, board),
      playable: isPlayable ? view.toMove : null,
      destination: isDestination ? opponentOf(view.toMove) : null,
      isForced: isPlayable && board === view.target.forced,
      isLit: view.highlight.boards.includes(board),
      isRevealed: owner !== null && (editing || board === examined),
      isInLine: view.grid.line.includes(board),
    });
    for (const each of cells) each.draw(scene);
  }

  return { root, outline, cells, draw };
}
