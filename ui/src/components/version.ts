// One of two versions of a match, as a picture and in words.

import type { Outcome, VersionView } from "../protocol";
import { t } from "../words";
import { picture } from "./picture";

/** It lights the first move that the other version lacks. */
export function pictureOfVersion({ board, differs }: VersionView): SVGSVGElement {
  const { grid, lastMove, target } = board;
  if (differs) return picture(grid, { lit: [differs[1]] });
  return picture(grid, { lastMove: lastMove ?? undefined, playable: target.boards });
}

export function factsOfVersion(
  { moves, differs, ending }: VersionView,
  describe: (outcome: Outcome) => string,
): string[] {
  return [
    t.common.moves(moves),
    ...(differs ? [t.links.differs(...differs)] : []),
    ...(ending ? [describe(ending.outcome), t.result.causes[ending.cause]] : []),
  ];
}
