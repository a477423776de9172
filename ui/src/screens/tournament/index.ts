// A tournament: first setting it up, and then who is next, above the standings.

import "./tournament.css";
import { announceChanges } from "../../components/announcer";
import { button } from "../../components/button";
import { closeDialogs, confirm, showDialog } from "../../components/dialog";
import { page } from "../../components/page";
import { fill, h, onChange } from "../../dom";
import type { TournamentView } from "../../protocol";
import type { Mount } from "../../screen";
import { actionOn } from "../../shell";
import { t } from "../../words";
import { describeNextMatch, nameOfEntrant } from "../../words/tournament";
import { describeWinners, endCard, nextCard } from "./cards";
import { setUp } from "./set-up";
import { standings } from "./standings";

export const tournament: Mount<"tournament"> = ({ fewest, most }) => {
  /** Once it has been put away, the next is set up like it. */
  let last: TournamentView | null = null;
  const say = announceChanges();
  const { root, head, body } = page(t.tournament.title);
  const press = () => last && showWaysOut(last);
  const more = button({ label: t.tournament.more, icon: "more", shape: "icon", press });
  root.classList.add("tournament", "wide-page");
  head.append(more);

  const draw = onChange((shown: TournamentView | null) => {
    closeDialogs();
    more.hidden = !shown?.next;
    body.toggleAttribute("data-under-way", shown !== null);
    if (!shown) return fill(body, ...setUp(last, fewest, most));
    last = shown;
    const { next } = shown;
    fill(body, next ? nextCard(shown, next) : endCard(shown), standings(shown));
    say(next ? describeNextMatch(shown, next).join(". ") : describeWinners(shown));
    root.scrollTo(0, 0);
  });
  return { root, update: (screen) => draw(screen.tournament) };
};

function showWaysOut(shown: TournamentView): void {
  const words = t.tournament;
  const leave = (entrant: number) => {
    const name = nameOfEntrant(shown, entrant);
    const action = actionOn("tournament", { kind: "leave", entrant });
    const press = () =>
      confirm(words.leaveQuestion(name), words.leaveWarning, words.leaveVerb, action);
    return button({ label: words.leave(name), press });
  };
  const close = actionOn("tournament", { kind: "close" });
  const press = () => confirm(words.endQuestion, words.endWarning, words.end, close);
  const stillIn = shown.entrants.flatMap(({ canLeave }, entrant) => (canLeave ? [entrant] : []));
  showDialog(
    { title: words.more },
    h("div", "stack", ...stillIn.map(leave), button({ label: words.end, icon: "flag", press })),
  );
}
