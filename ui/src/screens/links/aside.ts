// One line under the prompt: what the link was, or what to know before sending one.

import { button } from "../../components/button";
import { sentence } from "../../components/sentence";
import { editPerson } from "../../dialogs/people/form";
import { fill, h, onChange } from "../../dom";
import type { LinkView, PersonView } from "../../protocol";
import { friendNeedsApp } from "../../shell";
import { currentPerson, latest } from "../../views";
import { t } from "../../words";
import { liveNews } from "./live";
import { describeNews } from "./messages";

function lineOf(view: LinkView, person: PersonView): [text: string | null, asksForName?: true] {
  if (view.live) return [describeNews(view, person) ?? liveNews(view, view.live)];
  const news = describeNews(view, person);
  if (news) return [news];
  if (view.stage === "drafted" && !person.name) return [t.links.nameless, true];
  return [friendNeedsApp && view.stage !== "yourMove" ? t.links.needsApp : null];
}

const nameButton = () =>
  button({ label: t.people.addName, press: () => editPerson(currentPerson(latest)) });

export function aside() {
  const root = h("div", "link-aside");
  const draw = onChange(([text, asksForName]: ReturnType<typeof lineOf>) =>
    fill(root, text && h("p", "", ...sentence(text)), asksForName && nameButton()),
  );
  return { root, update: (view: LinkView, person: PersonView) => draw(lineOf(view, person)) };
}
