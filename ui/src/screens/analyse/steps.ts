// Getting about the tree, by button and by key.

import { alternativesOf } from "../../components/move-tree";
import type { TreeView } from "../../protocol";
import { on } from "../../shell";

export function steps(start: TreeView) {
  let tree = start;
  /** The last place asked for, until a frame shows it: quick presses count from there. */
  let asked: number | null = null;

  const place = () => asked ?? tree.path.length;

  function seek(to: number): void {
    const moves = Math.min(tree.line.length, Math.max(0, to));
    if (moves === place()) return;
    asked = moves;
    on("analyse", { kind: "goTo", path: tree.line.slice(0, moves) });
  }

  /** Goes to a move that was played in place of the last one. */
  function across(by: -1 | 1): void {
    const [moves, last] = [alternativesOf(tree), tree.path.at(-1)];
    const other = last && moves[moves.indexOf(last) + by];
    if (other) on("analyse", { kind: "goTo", path: [...tree.path.slice(0, -1), other] });
  }

  return {
    place,
    seek,
    across,
    along: (by: -1 | 1) => seek(place() + by),
    update(latest: TreeView): void {
      tree = latest;
      if (asked === tree.path.length) asked = null;
    },
  };
}
