// A restore's plan in words.

import { inventory } from "../../components/inventory";
import { type Child, h } from "../../dom";
import type { Name, RestorePlan, RestoreView } from "../../protocol";
import { formatList, nameOfPerson, t } from "../../words";

const listOf = (names: Name[]) => formatList(names.map((name) => nameOfPerson({ name })));

export function whatWillBeDone({ plan, questions }: RestoreView): Child[] {
  const words = t.restore;
  if (!plan.changes) return [h("p", "", words.noChange)];
  const lists = listsOf(plan, words.will);
  const takesNothing = questions.length + plan.removed.length + plan.ended === 0;
  return [
    ...(lists.some(Boolean) ? lists : [h("p", "", words.will.details)]),
    takesNothing && h("p", "soft", words.keeps),
  ];
}

export function whatWasDone(plan: RestorePlan): Child[] {
  const lists = listsOf(plan, t.restore.did);
  if (lists.some(Boolean)) return lists;
  return [h("p", "", plan.changes ? t.restore.did.details : t.restore.unchanged)];
}

function listsOf(plan: RestorePlan, titles: typeof t.restore.will): Child[] {
  const { people, removed, matches, unfinished, updated, ended, progress } = plan;
  return [
    inventory(
      titles.add,
      people.length > 0 && ["people", listOf(people)],
      matches > 0 && ["history", t.people.matches(matches)],
      unfinished > 0 && ["play", t.people.unfinished(unfinished)],
      progress > 0 && ["learn", t.restore.progress(progress)],
    ),
    inventory(
      titles.change,
      updated > 0 && ["play", t.restore.updated(updated)],
      ended > 0 && ["flag", t.restore.ended(ended)],
    ),
    inventory(titles.remove, removed.length > 0 && ["remove", t.restore.removed(listOf(removed))]),
  ];
}
