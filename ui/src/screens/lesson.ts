import "./coaching.css";
import { announce, announceChanges } from "../components/announcer";
import { board } from "../components/board";
import { button } from "../components/button";
import { backButton, heading, meter } from "../components/page";
import { type Message, prompt } from "../components/prompt";
import { stage, toolbar } from "../components/stage";
import { onCue } from "../cues";
import { fill, h, onChange, set, setText } from "../dom";
import type { LessonStatus, LessonView } from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";
import { describeSlip } from "../words/phrases";
import { boardActions } from "./board-actions";

export const lesson: Mount<"lesson"> = () => {
  // A finished step waits for its button.
  const grid = board({ ...boardActions, onIdleTap() {} });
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

  // From the cue, so that the same slip made twice is answered twice.
  let slip: string | undefined;
  onCue(root, ({ kind }) => kind === "wrong" && announce(slip));

  const drawTools = onChange((status: LessonStatus["kind"]) => {
    const onward = onwardButton(status);
    // The answer to a wrong move takes the buttons' place, so the task stays in view.
    fill(tools, onward ?? feedback.root);
    onward?.focus({ preventScroll: true });
  });

  return {
    root,
    focus: grid.focus,
    update(view, { settings }) {
      const { status, number, total } = view;
      const message = messageOf(view);
      slip = status.kind === "slipped" ? describeSlip(status.why) : undefined;
      setText(title, t.learn.lessons[view.lesson]);
      setText(place, t.common.outOf(number, total));
      fill(
        progress,
        meter(message.tone && status.kind !== "stepDone" ? number : number - 1, total),
      );
      set(grid.root, { "data-numbered": view.lesson === "nineBoards" });
      grid.update(view.board, settings.confirmMoves);
      task.show(message);
      feedback.show(slip ? { detail: slip, sign: "warning", tone: "bad" } : {});
      drawTools(status.kind);
      say(message.detail ?? "");
    },
  };
};

function messageOf({ step, status }: LessonView): Message {
  const { task, praise } = t.learn.steps[step];
  const open = status.kind === "trying" || status.kind === "slipped";
  return open ? { detail: task, sign: "learn" } : { detail: praise, sign: "check", tone: "good" };
}

function onwardButton(status: LessonStatus["kind"]): HTMLButtonElement | undefined {
  const next = { icon: "forward", primary: true, press: { kind: "next" } } as const;
  if (status === "stepDone") return button({ ...next, label: t.common.next });
  if (status === "lessonDone") return button({ ...next, label: t.learn.nextLesson });
  if (status !== "courseDone") return;
  return button({ label: t.common.done, icon: "check", primary: true, press: { kind: "menu" } });
}
