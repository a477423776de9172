// The menu's one goal: a match to resume, the moment where the last one turned, or the journey.

import "../../components/night.css";
import "./card.css";
import { type ButtonOptions, button } from "../../components/button";
import { face } from "../../components/face";
import { icon } from "../../components/icon";
import { picture } from "../../components/picture";
import { resumeButton } from "../../dialogs/unfinished";
import { type Child, fill, h, idOf, onChange, set } from "../../dom";
import type { Card, JourneyCard } from "../../protocol";
import { t } from "../../words";
import { describeNext } from "../../words/steps";
import { describeProgress } from "../../words/tournament";

interface Offer {
  label?: string;
  title: string;
  detail?: string;
  picture: Element;
  /** Decoration, under the words and under the picture. */
  pips?: Child;
  cast?: Child;
  go: HTMLButtonElement;
}

const takeStep = (label: string, more?: Pick<ButtonOptions, "detail" | "icon">) =>
  button({ label, ...more, press: { kind: "start", what: { kind: "nextStep" } } });

export function nextCard() {
  const root = h("section", "night next-card");
  const update = onChange((card: Card) => {
    const { label, title, detail, picture, pips, cast, go } = offerOf(card);
    const heading = h("h2", "", title);
    const words = h("div", "next-words", label && h("p", "next-label", label), heading);
    words.append(detail ? h("p", "", detail) : "", pips || "");
    set(root, { "aria-labelledby": idOf(heading) });
    set(go, { "aria-describedby": idOf(words) });
    const frame = h("div", { class: "next-picture", "data-shows": picture.classList[0] }, picture);
    fill(root, h("div", "next-goal", frame, words, cast), go);
  });
  return { root, update };
}

function offerOf(card: Card): Offer {
  const words = t.nextStep;
  switch (card.kind) {
    // Resume names its match, so that it still works if the day runs out on the menu.
    case "resume":
      return {
        title: words.unfinished,
        picture: picture(card.match.grid),
        go: resumeButton(card.match),
      };
    case "tournament":
      return {
        title: t.tournament.title,
        detail: describeProgress(card.tournament),
        picture: icon("trophy"),
        go: takeStep(t.menu.resume),
      };
    case "moment": {
      const { grid, lastMove, target } = card.board;
      return {
        title: words.moment,
        detail: words.momentDetail,
        picture: picture(grid, { playable: target.boards, ...(lastMove && { lastMove }) }),
        go: takeStep(words.tryIt),
      };
    }
    case "journey":
      return journeyOffer(card);
  }
}

function journeyOffer({ number, chapter: { rival, steps }, rivals, next }: JourneyCard): Offer {
  const words = t.journey;
  const member = ([level, medal]: JourneyCard["rivals"][number]) =>
    h("span", { "data-met": medal || level === rival }, face(level));
  const cast = h("div", "cast", ...rivals.map(member));
  if (!next) {
    return {
      title: words.finished,
      picture: face(rival, "impressed"),
      cast,
      go: takeStep(words.title),
    };
  } else if (next.step.step.kind === "firstMinute") {
    const go = takeStep(words.start, { icon: "play" });
    go.classList.add("beckoning");
    return { title: words.invitation, picture: face(rival), cast, go };
  }
  const { title, habit } = t.rivals[rival];
  return {
    label: words.chapter(number, rivals.length),
    title: (rival === "master" ? words.hold : words.beat)(title),
    detail: habit,
    picture: face(rival),
    pips: h("div", "pips", ...steps.map(({ isPassed }) => h("i", { "data-passed": isPassed }))),
    cast,
    go: takeStep(words.continue, { detail: describeNext(next) }),
  };
}
