import "./rival-score.css";
import { button } from "../../components/button";
import { card, section } from "../../components/page";
import { showRename } from "../../dialogs/people/rename";
import { h, set, styled } from "../../dom";
import type { Colour, PersonView, Score, SeatView } from "../../protocol";
import { t } from "../../words";
import { nameInList } from "../../words/phrases";

/** A running score as one bar: the person's wins in their colour, the draws, and the rival's. */
export function rivalScore(person: PersonView, rival: SeatView, score: Score): HTMLElement {
  const words = t.people;
  const [wins, losses] = score.wins;
  const part = (size: number, say: (size: number) => string, colour: Colour | null) =>
    size > 0 && styled(h("li", { "data-colour": colour }, say(size)), { size });
  const bar = h(
    "ul",
    "rival-score",
    part(wins, words.wins, person.colour),
    part(score.draws, words.draws, null),
    part(losses, words.losses, rival.kind === "person" ? rival.colour : "slate"),
  );
  const isUnnamedGuest = rival.kind === "guest" && !rival.name;
  const row = card(bar, renameButton(rival));
  row.classList.add("rival-card");
  return section(isUnnamedGuest ? words.againstGuest : words.against(nameInList(rival)), row);
}

/** A person's name is changed in People. */
function renameButton(rival: SeatView): HTMLElement | false {
  if (rival.kind === "person" || rival.kind === "cpu" || rival.id === null) return false;
  const { id, name, kind } = rival;
  // The new name redraws the page, and this button with it.
  const refocus = () => document.querySelector<HTMLElement>(`[data-rival="${id}"]`)?.focus();
  const element = button({
    label: t.people.rename(nameInList(rival)),
    icon: "edit",
    shape: "icon",
    press: () => showRename({ kind, id, name }, refocus),
  });
  set(element, { "data-rival": id });
  return element;
}
