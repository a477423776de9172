// The one thing that the menu suggests.

import "./card.css";
import { type ButtonOptions, button } from "../../components/button";
import { DIAGRAMS, LESSON_DIAGRAMS, THEME_DIAGRAMS } from "../../components/diagrams";
import { characterOf, face } from "../../components/face";
import { icon } from "../../components/icon";
import { picture } from "../../components/picture";
import { askBeforeReplacing, describeUnfinished } from "../../dialogs/unfinished";
import { fill, h, idOf, onChange, set } from "../../dom";
import type { Card, UnfinishedMatch } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { shortNameOfOpponent } from "../../words/phrases";

interface Offer {
  title: string;
  detail?: string;
  /** What its button says. */
  verb: string;
  picture: Element;
}

/** `atStake` gives the match that one against the CPU would replace. */
export function nextCard(atStake: () => UnfinishedMatch | undefined) {
  const label = h("p", "next-label", t.home.next);
  const root = h("section", { class: "next-card", "aria-labelledby": idOf(label) });

  function takeStep({ kind }: Card): void {
    const unfinished = kind === "opponent" && atStake();
    if (unfinished) askBeforeReplacing(t.menu.playCpu, unfinished, { kind: "takeStep" });
    else dispatch({ kind: "takeStep" });
  }

  const update = onChange((card: Card) => {
    const { title, detail, verb, picture } = offerOf(card);
    const words = h("div", "", h("h2", "", title), detail && h("p", "", detail));
    const go =
      card.kind === "resume"
        ? resumeButton(card.match)
        : button({ label: verb, press: () => takeStep(card) });
    set(go, { "aria-describedby": idOf(words) });
    fill(root, h("div", "next-picture", picture), h("div", "next-words", label, words), go);
  });
  return { root, update };
}

/** It names its match, so that it still resumes if the day runs out on the menu. */
export function resumeButton(match: UnfinishedMatch, looks: Partial<ButtonOptions> = {}) {
  return button({
    label: t.menu.resume,
    detail: describeUnfinished(match),
    press: { kind: "continue", mode: match.setup.kind },
    ...looks,
  });
}

function offerOf(card: Card): Offer {
  const words = t.home;
  switch (card.kind) {
    case "resume":
      return { title: words.unfinished, verb: t.menu.resume, picture: picture(card.match.grid) };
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
        title: t.sittings.due,
        detail: t.sittings.dueDetail(card.count),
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
      const level = card.named && t.levels[card.level];
      const about = card.matched ? t.opponents.matchMe.detail : shortNameOfOpponent(card);
      return {
        title: level ? words.level(level.name) : words.match,
        detail: level ? level.suits : about,
        verb: words.startMatch,
        picture: face(characterOf(card)),
      };
    }
  }
}
