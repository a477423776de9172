// One line under the prompt: what the link was, or what to know before sending one.

import { button } from "../../components/button";
import { sentence } from "../../components/sentence";
import { editPerson } from "../../dialogs/people/form";
import { type Child, fill, h, onChange } from "../../dom";
import type { LinkView, PersonView } from "../../protocol";
import { friendNeedsApp, on } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";
import { liveNews } from "./live";
import { describeNews } from "./messages";

type Offer = "claim" | "name";

function lineOf(view: LinkView, person: PersonView): [text: string | null, offer?: Offer] {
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
  const draw = onChange(([text, offer]: ReturnType<typeof lineOf>) =>
    fill(root, text && h("p", "", ...sentence(text)), buttonFor(offer)),
  );
  return { root, update: (view: LinkView, person: PersonView) => draw(lineOf(view, person)) };
}
