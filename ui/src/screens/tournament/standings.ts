import { avatarOf } from "../../components/avatar";
import { icon } from "../../components/icon";
import { h } from "../../dom";
import type { TournamentStanding, TournamentView } from "../../protocol";
import { t } from "../../words";
import { nameOfEntrant } from "../../words/tournament";

/** "2½" */
function formatPoints(halves: number): string {
  const whole = Math.floor(halves / 2);
  return halves % 2 === 0 ? String(whole) : `${whole || ""}½`;
}

export function standings(shown: TournamentView): HTMLElement {
  const words = t.tournament;
  const isLevel = shown.standings.every(({ rank }) => rank === 1);

  function row({ entrant, rank, played, boards, halfPoints, hasLeft }: TournamentStanding) {
    const seat = shown.entrants[entrant]?.seat;
    const crown =
      rank === 1 &&
      !isLevel &&
      h("span", { role: "img", "aria-label": words.leader }, icon("crown"));
    const who = h(
      "div",
      "",
      seat && avatarOf(seat),
      h(
        "span",
        "",
        h("bdi", "", nameOfEntrant(shown, entrant)),
        " ",
        crown,
        hasLeft && h("small", "", words.left),
      ),
    );
    const figures = [String(played), String(boards), formatPoints(halfPoints)];
    return h("tr", "", h("th", { scope: "row" }, who), ...figures.map((it) => h("td", "", it)));
  }

  const heads = Object.values(words.columns).map((name) => h("th", { scope: "col" }, name));
  const table = h(
    "table",
    { "aria-label": words.standings },
    h("thead", "", h("tr", "", ...heads)),
    h("tbody", "", ...shown.standings.map(row)),
  );
  const quick =
    shown.terms.quick &&
    h(
      "p",
      "terms",
      icon("quick"),
      h("span", "", words.quick, h("small", "soft", words.quickDetail)),
    );
  return h("div", "standings", h("div", "sheet", table), quick, h("p", "soft", words.scoring));
}
