// Narrows History to one opponent, one result or both.

import { list, optionsOf } from "../../components/controls";
import { h, onChange } from "../../dom";
import type { Against, HistoryFilter, HistoryView, MatchResult, SeatView } from "../../protocol";
import { on } from "../../shell";
import { t } from "../../words";
import { nameInList, nameOfRival } from "../../words/phrases";

function nameOfAgainst(against: Against, seat: SeatView | null): string {
  if ("cpu" in against) return `${t.common.cpu} (${nameOfRival(against.cpu)})`;
  return seat ? nameInList(seat) : t.settings.guest;
}

export function filterFields() {
  const words = t.historyFilter;
  let chosen: HistoryFilter = { against: null, result: null };
  function change(part: Partial<HistoryFilter>): void {
    chosen = { ...chosen, ...part };
    on("history", { kind: "filter", filter: chosen });
  }
  const opponent = list<Against | null>(words.opponent, (against) => change({ against }));
  const result = list<MatchResult | null>(words.result, (result) => change({ result }));
  const root = h("div", "history-filter", opponent.root, result.root);

  const draw = onChange(([filter, opponents]: [HistoryFilter, HistoryView["opponents"]]) => {
    chosen = filter;
    const all = opponents.map(([value, seat]) => ({ value, label: nameOfAgainst(value, seat) }));
    const current = all.find((it) => JSON.stringify(it.value) === JSON.stringify(filter.against));
    opponent.show([{ value: null, label: words.anyone }, ...all], current?.value ?? null);
    const results = optionsOf(t.statistics.results);
    result.show([{ value: null, label: words.anyResult }, ...results], filter.result);
  });

  function update({ filter, opponents, total }: HistoryView): void {
    root.hidden = total === 0;
    draw([filter, opponents]);
  }
  return { root, update };
}
