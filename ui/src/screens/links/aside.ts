// One line under the prompt: what the link was, or what to know before sending one.

import { button } from "../../components/button";
import { withMark } from "../../components/mark";
import { editPerson } from "../../dialogs/people/form";
import { type Child, fill, h, onChange } from "../../dom";
import type { LinkView, PersonView, Player } from "../../protocol";
import { friendNeedsApp, on } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";
import { liveNews } from "./live";
import { describeNews } from "./messages";

type Offer = "claim" | "name";
type Line = [sentence: string | null, offer?: Offer];

function lineOf(view: LinkView, person: PersonView): Line {
  if (view.live) return [describeNews(view, person) ?? liveNews(view, view.live)];
  const news = describeNews(view, person);
  if (news) return view.news === "new" ? [news, "claim"] : [news];
  if (view.stage === "drafted" && !person.name) return [t.links.nameless, "name"];
  return [friendNeedsApp && view.stage !== "yourMove" ? t.links.needsApp : null];
}

function buttonFor(offer?: Offer): Child {
  const name = () => editPerson(currentPerson(latest));
  if (offer === "name") return button({ label: t.people.addName, press: name });
  return offer && button({ label: t.links.claim, press: () => on("link", { kind: "claim" }) });
}

export function aside() {
  const root = h("div", "link-aside");
  const draw = onChange(([[sentence, offer], side]: [Line, Player | false]) => {
    const words = sentence && side ? withMark(sentence, side) : [sentence];
    fill(root, sentence && h("p", "", ...words), buttonFor(offer));
  });
  // A new match says which mark is yours.
  const update = (view: LinkView, person: PersonView) =>
    draw([lineOf(view, person), view.news === "new" && view.players.firstSide]);
  return { root, update };
}
