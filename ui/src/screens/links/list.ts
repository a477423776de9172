// A person's matches by link.

import "./list.css";
import { button, setEnabled } from "../../components/button";
import { emptyState, page, section, tiles } from "../../components/page";
import { picture, sketch } from "../../components/picture";
import { sentence } from "../../components/sentence";
import { splitRow } from "../../components/split-row";
import { showNewLink } from "../../dialogs/links/new-link";
import { askToRemoveLink } from "../../dialogs/links/remove";
import { showPasteLink } from "../../dialogs/sharing";
import { type Child, fill, h, onChange, setText } from "../../dom";
import type { LinkStage, LinksView, ListedLink } from "../../protocol";
import type { Mount } from "../../screen";
import { actionOn } from "../../shell";
import { locale, t } from "../../words";
import { entries } from "../../words/grammar";
import {
  describeDate,
  describeRefusal,
  dotted,
  markOf,
  nameOfFriend,
  resultFor,
} from "../../words/phrases";

const GROUPS: Record<LinkStage, keyof typeof t.links.groups> = {
  drafted: "mine",
  unsent: "mine",
  yourMove: "mine",
  waiting: "theirs",
  over: "over",
};

export const links: Mount<"links"> = () => {
  const words = t.links;
  const start = button({ label: t.menu.newMatch, icon: "plus", primary: true, press: showNewLink });
  const paste = button({ label: words.paste, icon: "paste", press: showPasteLink });
  const full = h("p", "soft");
  const actions = h("div", "link-actions", start, paste, full);
  const groups = h("div", "link-groups");
  const { root } = page(words.title, actions, groups);
  root.classList.add("wide-page", "roomy");

  const update = onChange(({ matches, open, limit }: LinksView) => {
    setEnabled(start, open < limit);
    setText(full, open < limit ? "" : describeRefusal({ kind: "tooManyLinks", limit }));
    fill(groups, ...(matches.length > 0 ? grouped(matches) : [welcome()]));
  });
  return { root, update };
};

function welcome(): HTMLElement {
  const opening = picture(sketch(".........", ["5-3"]), { lastMove: "5-3", playable: [3] });
  return emptyState(opening, t.links.intro);
}

function grouped(matches: ListedLink[]): Child[] {
  const dates = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
  return entries(t.links.groups).map(([group, title]) => {
    const rows = matches.filter(({ stage }) => GROUPS[stage] === group).map((it) => row(it, dates));
    return rows.length > 0 && section(title, tiles(...rows));
  });
}

function row(link: ListedLink, dates: Intl.DateTimeFormat): HTMLElement {
  const { id, friend, side, stage, moves, grid, ending, live, at } = link;
  const name = nameOfFriend(friend);
  const open = button({
    label: name,
    icon: picture(grid),
    shape: "row",
    press: { kind: "start", what: { kind: "resume", id } },
  });
  const facts = dotted(live && t.live.live, t.common.moves(moves), describeDate(at, dates));
  const about = live === "watching" ? facts : t.menu.withSide(facts, markOf(side));
  const standing = h("small", { "data-due": GROUPS[stage] === "mine" }, standingOf(link));
  open.querySelector(".words")?.append(" ", standing, " ", h("small", "", ...sentence(about)));
  const press = () =>
    askToRemoveLink(ending !== null, live, actionOn("links", { kind: "remove", id }));
  const label = t.links.removeMatch(name);
  return splitRow(open, button({ label, icon: "remove", shape: "icon", press }));
}

function standingOf({ stage, side, ending, live }: ListedLink): string {
  if (live && stage === "waiting") return t.live.phases[live];
  if (stage !== "over") return ending ? t.links.sendResignation : t.links.stages[stage];
  return ending ? t.statistics.results[resultFor(side, ending.outcome)] : "";
}
