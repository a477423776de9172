// The engine's figures as they are shown and spoken. A move's value is its player's.

import type { CellValue } from "../../components/board/value";
import type { Evaluation, Move, Outlook, Player } from "../../protocol";
import { formatPercent, t } from "../../words";
import { markOf } from "../../words/phrases";

export interface ValuedLine {
  moves: Move[];
  value: CellValue;
}

/** Only a proof earns 0 or 100. */
function percentFor(player: Player, { xChances, proven }: Outlook): number {
  const percent = Math.round(100 * (player === "x" ? xChances : 1 - xChances));
  return proven ? percent : Math.min(99, Math.max(1, percent));
}

/** "48", "W3", "L3" or "=" */
function abbreviate(outlook: Outlook, player: Player): string {
  const { proven, winWithin } = outlook;
  if (!proven) return String(percentFor(player, outlook));
  if (proven === "draw") return "=";
  return `${t.analyse.signs[proven === player ? "win" : "loss"]}${winWithin ?? ""}`;
}

function spell(outlook: Outlook, player: Player): string {
  const { proven, winWithin } = outlook;
  if (!proven) return t.analyse.estimate(formatPercent(percentFor(player, outlook) / 100));
  if (proven === "draw") return t.analyse.draws;
  const winner = markOf(proven);
  return winWithin ? t.analyse.winsWithin(winner, winWithin) : t.review.provenWin(winner);
}

/** How the position stands for `player`, as a sentence. */
export function describeOutlook(outlook: Outlook, player: Player): string {
  const { proven } = outlook;
  if (proven) return proven === "draw" ? t.review.provenDraw : t.review.provenWin(markOf(proven));
  return t.review.chances(markOf(player), formatPercent(percentFor(player, outlook) / 100));
}

export function valueLines({ lines }: Evaluation, player: Player): ValuedLine[] {
  return lines.map(({ moves, outlook, standing }) => {
    const [text, isProved] = [abbreviate(outlook, player), outlook.proven !== null];
    const spoken = spell(outlook, player) + (standing === "best" ? `, ${t.analyse.bestMove}` : "");
    return { moves, value: { text, spoken, standing, isProved } };
  });
}
