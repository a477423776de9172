// The journey: one path that climbs through six chapters. To a screen reader it is a list.

import "./journey.css";
import { button } from "../../components/button";
import { face } from "../../components/face";
import { type IconName, icon } from "../../components/icon";
import { medal } from "../../components/medal";
import { page, pageLink } from "../../components/page";
import { drawing, h, idOf, onChange, styled, svg } from "../../dom";
import { completeAfterPaint } from "../../painting";
import type { ChapterView, JourneyStep, StepView } from "../../protocol";
import type { Mount } from "../../screen";
import { t } from "../../words";
import { dotted } from "../../words/phrases";
import { describeStep } from "../../words/steps";
import { showLooks } from "./looks";

const ICONS: Record<JourneyStep["kind"], IconName> = {
  firstMinute: "play",
  lesson: "learn",
  puzzles: "puzzle",
  challenge: "target",
  match: "swords",
};

/** Above or below the middle of a phone's screen. */
const STEPS_IN_SIGHT = 5;

/** How far across the path is at a place along it, from 0 to 1. It swings once in six steps. */
const across = (place: number) => 0.5 + 0.27 * Math.sin(((place + 0.5) * Math.PI) / 3);

/** The stretch of path that runs up through one step's row. Footprints lead as far as `here`. */
function stretch(place: number, here: number): SVGElement {
  const points = Array.from({ length: 13 }, (_, at) => [
    across(place + at / 12 - 0.5),
    1 - at / 12,
  ]);
  const line = (name: string, along: number[][]) =>
    svg("polyline", { class: name, points: along.join(" ") });
  const trodden = place === here ? points.slice(0, 7) : points;
  const footprints = place <= here && line("footprints", trodden);
  const road = drawing("road", "0 0 1 1", line("way", points), footprints);
  road.setAttribute("preserveAspectRatio", "none");
  return road;
}

export const journey: Mount<"journey"> = ({ chapters, onward }) => {
  const steps = chapters.flatMap((it) => it.steps);
  const nextStep = steps.find(({ step }) => JSON.stringify(step) === JSON.stringify(onward?.step));
  const here = steps.indexOf(nextStep ?? (steps.at(-1) as StepView));
  let next: HTMLElement | undefined;

  function stop(view: StepView, { rival, medal: hasMedal }: ChapterView): HTMLElement {
    const { step, isPassed, round } = view;
    const [isNext, place] = [view === nextStep, steps.indexOf(view)];
    const isRival = round === 2;
    const [label, about] = describeStep(view, rival);
    const sign = isRival
      ? h("span", "rival", face(rival, hasMedal ? "impressed" : "calm"), hasMedal && medal())
      : h("span", "stone", icon(isPassed && !isNext ? "check" : ICONS[step.kind]));
    const element = button({
      label,
      detail: isRival && hasMedal ? t.journey.hasMedal : about,
      icon: sign,
      shape: "bare",
      press: { kind: "start", what: { kind: "step", step } },
    });
    if (isPassed && !isRival) element.append(h("span", "unseen", ` ${t.journey.passed}`));
    if (isNext) {
      next = element;
      element.querySelector(".words")?.append(" ", h("small", "next-step", t.journey.next));
    }
    const x = across(place);
    const state = {
      "data-passed": isPassed,
      "aria-current": isNext && "step",
      "data-right": x > 0.5,
    };
    return styled(h("li", state, stretch(place, here), element), { across: x });
  }

  function chapter(view: ChapterView): HTMLElement {
    const index = chapters.indexOf(view);
    const { title, habit, advice } = t.rivals[view.rival];
    const number = dotted(t.journey.chapter(index + 1, chapters.length), t.levels[view.rival].name);
    const heading = h("h2", "", title);
    const words = h("div", "", h("p", "soft", number), heading, h("p", "", `${habit} ${advice}`));
    return h(
      "section",
      { "data-rival": view.rival, "aria-labelledby": idOf(heading) },
      h("div", "signpost", face(view.rival), words),
      h("ol", "", ...view.steps.map((step) => stop(step, view))),
    );
  }

  // The chapters in sight are painted first. With no next step, they are at the top.
  const isInSight = (it: ChapterView) =>
    it.steps.some((step) => Math.abs(steps.indexOf(step) - here) <= STEPS_IN_SIGHT);
  const near = chapters.filter(isInSight);
  const { root, head, body } = page(t.journey.title, ...near.map(chapter));
  const centre = () => next?.scrollIntoView({ block: "center" });
  completeAfterPaint(body, () => {
    const start = chapters.findIndex(isInSight);
    body.prepend(...chapters.slice(0, start).map(chapter));
    body.append(...chapters.slice(start + near.length).map(chapter));
    centre();
  });
  // Turning the phone lays the path out afresh.
  const follow = onChange((_width: number) => centre());
  new ResizeObserver(() => follow(root.clientWidth)).observe(root);
  const press = () => showLooks(chapters);
  root.classList.add("journey", "wide-page");
  head.append(
    pageLink("guide", t.guide.title, "help", "icon"),
    button({ label: t.looks.title, icon: "palette", shape: "icon", press }),
  );

  function focus(): void {
    centre();
    (next ?? root.querySelector("h1"))?.focus({ preventScroll: true });
  }
  return { root, focus };
};
