// The one thing that the menu suggests.

import "../../components/night.css";
import "./card.css";
import { button } from "../../components/button";
import { DIAGRAMS, LESSON_DIAGRAMS, THEME_DIAGRAMS } from "../../components/diagrams";
import { characterOf, face } from "../../components/face";
import { icon } from "../../components/icon";
import { picture } from "../../components/picture";
import { resumeButton, startMatch } from "../../dialogs/unfinished";
import { fill, h, idOf, onChange, set } from "../../dom";
import type { Card, UnfinishedMatch } from "../../protocol";
import { t } from "../../words";
import { shortNameOfOpponent } from "../../words/phrases";
import { describeProgress } from "../../words/tournament";

interface Offer {
  title: string;
  detail?: string;
  /** What its button says. */
  verb: string;
  picture: Element;
}

/** `atStake` gives the unfinished matches against the CPU. */
export function nextCard(atStake: () => UnfinishedMatch[]) {
  const label = h("p", "next-label", t.nextStep.next);
  const root = h("section", { class: "night next-card", "aria-labelledby": idOf(label) });

  function takeStep({ kind }: Card): void {
    const unfinished = kind === "opponent" ? atStake() : [];
    startMatch(t.menu.playCpu, unfinished, { kind: "start", what: { kind: "nextStep" } });
  }

  const update = onChange((card: Card) => {
    const { title, detail, verb, picture } = offerOf(card);
    const words = h("div", "", h("h2", "", title), detail && h("p", "", detail));
    // Resume names its match, so that it still works if the day runs out on the menu.
    const go =
      card.kind === "resume"
        ? resumeButton(card.match)
        : button({ label: verb, press: () => takeStep(card) });
    set(go, { "aria-describedby": idOf(words) });
    fill(root, h("div", "next-picture", picture), h("div", "next-words", label, words), go);
  });
  return { root, update };
}

function offerOf(card: Card): Offer {
  const words = t.nextStep;
  switch (card.kind) {
    case "resume":
      return { title: words.unfinished, verb: t.menu.resume, picture: picture(card.match.grid) };
    case "tournament":
      return {
        title: t.tournament.title,
        detail: describeProgress(card.tournament),
        verb: t.menu.resume,
        picture: icon("trophy"),
      };
    case "rules": {
      const isFirst = card.number === 1;
      return {
        title: isFirst ? t.menu.invitation : t.learn.lessons[card.lesson],
        detail: words.rules(card.number, card.total),
        verb: words.startLesson,
        picture: isFirst ? DIAGRAMS.line() : LESSON_DIAGRAMS[card.lesson](),
      };
    }
    case "moment": {
      const { grid, lastMove, target } = card.board;
      return {
        title: words.moment,
        detail: words.momentDetail,
        verb: words.tryIt,
        picture: picture(grid, { playable: target.boards, ...(lastMove && { lastMove }) }),
      };
    }
    case "lesson":
    case "theme":
      return {
        title: t.themes[card.theme].name,
        detail: t.themes[card.theme].habit,
        verb: card.kind === "lesson" ? words.startLesson : words.practise,
        picture: THEME_DIAGRAMS[card.theme](),
      };
    case "due":
      return {
        title: t.rounds.due,
        detail: t.rounds.dueDetail(card.count),
        verb: words.start,
        picture: icon("restart"),
      };
    case "puzzles":
      return {
        title: words.rated,
        detail: words.ratedDetail,
        verb: words.start,
        picture: icon("puzzle"),
      };
    case "opponent": {
      const { who, nearest } = card.cpu;
      const level = who === nearest && t.levels[nearest];
      const about = who === "matchMe" ? t.opponents.matchMe.detail : shortNameOfOpponent(card.cpu);
      return {
        title: level ? words.level(level.name) : words.match,
        detail: level ? level.suits : about,
        verb: words.startMatch,
        picture: face(characterOf(card.cpu)),
      };
    }
  }
}
