// A person's matches by link.

import "./list.css";
import { button, setEnabled } from "../../components/button";
import { page, section, tiles } from "../../components/page";
import { picture, sketch } from "../../components/picture";
import { poster } from "../../components/poster";
import { sentence } from "../../components/sentence";
import { splitRow } from "../../components/split-row";
import { showNewLink } from "../../dialogs/links/new-link";
import { askToRemoveLink } from "../../dialogs/links/remove";
import { showPasteLink } from "../../dialogs/sharing";
import { type Child, fill, h, onChange } from "../../dom";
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
  const start = button({ label: t.menu.newMatch, icon: "plus", press: showNewLink });
  const paste = button({ label: words.paste, icon: "paste", press: showPasteLink });
  const underWay = sketch(
    "o.....x..",
    ["2-5", "4-1", "5-3", "6-7", "9-5"],
    ["2-7", "3-4", "5-5", "8-1", "9-2"],
  );
  const welcome = poster(
    picture(underWay, { lastMove: "5-3", playable: [3] }),
    words.intro,
    start,
    paste,
  );
  const groups = h("div", "link-groups");
  const { root } = page(words.title, welcome, groups);
  root.classList.add("links", "wide-page", "roomy");

  const update = onChange(({ matches, open, limit }: LinksView) => {
    const full = open >= limit && describeRefusal({ kind: "tooManyLinks", limit });
    setEnabled(start, !full);
    welcome.classList.toggle("alone", matches.length === 0);
    groups.hidden = matches.length === 0;
    fill(groups, full && h("p", "soft", full), ...grouped(matches));
  });
  return { root, update };
};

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
