import "./coaching.css";
import { announce, announceChanges } from "../components/announcer";
import { board } from "../components/board";
import { SLOTS } from "../components/board/geometry";
import { button } from "../components/button";
import { backButton, heading, meter } from "../components/page";
import { type Message, prompt } from "../components/prompt";
import { stage, toolbar } from "../components/stage";
import { onCue } from "../cues";
import { fill, h, onChange, setText } from "../dom";
import type { Action, LessonView } from "../protocol";
import type { Mount } from "../screen";
import { actionOn } from "../shell";
import { t } from "../words";
import { describeSlip } from "../words/phrases";
import { boardActions, tapAgain } from "./board-actions";

export const lesson: Mount<"lesson"> = () => {
  const grid = board({
    ...boardActions,
    // A finished step waits for its button.
    onIdleTap() {},
    onPreview(preview) {
      const slipped = slip ? ({ detail: slip, sign: "warning", tone: "bad" } as const) : {};
      const detail = tapAgain(preview);
      feedback.show(detail ? { detail } : slipped);
    },
  });
  const title = heading("");
  const place = h("span", "soft");
  const progress = h("div");
  const [task, feedback] = [prompt(), prompt(() => null)];
  const tools = toolbar();
  const say = announceChanges();
  const root = stage({
    name: "coaching",
    header: [backButton(), title, place],
    top: progress,
    board: grid.root,
    panel: task.root,
    tools,
  });

  // Nearly every sentence names a board, and a learner cannot count them off yet.
  grid.showNumbers(SLOTS);

  // From the cue, so that the same slip made twice is answered twice.
  let slip: string | undefined;
  onCue(root, ({ kind }) => kind === "wrong" && announce(slip));

  const drawTools = onChange((to: Onward | null) => {
    const onward = to && onwardButton(to);
    // The answer to a wrong move takes the buttons' place, so the task stays in view.
    fill(tools, onward ?? feedback.root);
    onward?.focus({ preventScroll: true });
  });

  return {
    root,
    focus: grid.focus,
    update(view) {
      const { status, number, total } = view;
      const message = messageOf(view);
      slip = status.kind === "slipped" ? describeSlip(status.why) : undefined;
      setText(title, t.learn.lessons[view.lesson]);
      setText(place, t.common.outOf(number, total));
      fill(progress, meter(view.done, total));
      grid.update(view.board);
      task.show(message);
      drawTools(onwardOf(view));
      say(message.detail ?? "");
    },
  };
};

function messageOf({ step, status }: LessonView): Message {
  const { task, praise } = t.learn.steps[step];
  if (status.kind === "trying" || status.kind === "slipped") return { detail: task, sign: "learn" };
  const detail = status.kind === "courseDone" ? `${praise} ${t.learn.courseDone}` : praise;
  return { detail, sign: "check", tone: "good" };
}

/** Where a finished step leads. */
type Onward = "step" | "lesson" | "lessons" | "menu";

function onwardOf({ status, hasNext }: LessonView): Onward | null {
  if (status.kind === "stepDone") return "step";
  if (status.kind === "lessonDone") return hasNext ? "lesson" : "lessons";
  return status.kind === "courseDone" ? "menu" : null;
}

function onwardButton(to: Onward): HTMLButtonElement {
  if (to === "step" || to === "lesson") {
    const label = to === "step" ? t.common.next : t.learn.nextLesson;
    return button({
      label,
      icon: "forward",
      primary: true,
      press: actionOn("lesson", { kind: "next" }),
    });
  }
  const press: Action = to === "menu" ? { kind: "open", page: "menu" } : { kind: "back" };
  return button({ label: t.common.done, icon: "check", primary: true, press });
}
