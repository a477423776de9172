// What the CPU says: a line at the start and one at the end, and none during play.

import { characterOf } from "../../components/face";
import type { MatchView } from "../../protocol";
import { t } from "../../words";
import { cpuOf, nameOfCharacter } from "../../words/phrases";

export function greetingOf({ players, started }: MatchView): string | undefined {
  const cpu = cpuOf(players);
  if (!cpu || started || players.mode !== "cpu") return;
  return `${nameOfCharacter(cpu)}: ${t.journey.quote(t.characters[characterOf(cpu)].lines.start)}`;
}

export function lastWordOf({ players, status }: MatchView): string | undefined {
  const cpu = cpuOf(players);
  if (!cpu || status.kind !== "over") return;
  const { won, lost, drew } = t.characters[characterOf(cpu)].lines;
  const { outcome } = status;
  return t.journey.quote(outcome === "draw" ? drew : outcome === players.firstSide ? lost : won);
}
