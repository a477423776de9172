import { DIAGRAMS } from "../components/diagrams";
import { icon } from "../components/icon";
import { page, tiles } from "../components/page";
import { stepRow } from "../components/step-row";
import { h } from "../dom";
import type { Lesson } from "../protocol";
import type { Mount } from "../screen";
import { t } from "../words";

const PICTURES: Record<Lesson, () => SVGElement> = {
  nineBoards: DIAGRAMS.boards,
  sending: DIAGRAMS.send,
  winningBoard: DIAGRAMS.board,
  freeMove: DIAGRAMS.free,
  badSend: DIAGRAMS.guard,
  draws: DIAGRAMS.draw,
  winningMatch: DIAGRAMS.win,
};

export const learn: Mount<"learn"> = ({ lessons }) => {
  const next = lessons.find(([, done]) => !done)?.[0];
  const rows = lessons.map(([lesson, done], index) =>
    stepRow(String(index + 1), done, PICTURES[lesson](), {
      label: t.learn.lessons[lesson],
      detail: done ? t.learn.completed : undefined,
      primary: lesson === next,
      press: { kind: "startLesson", lesson },
    }),
  );
  const guide = stepRow(icon("book"), false, icon("forward"), {
    label: t.guide.title,
    detail: t.guide.summary,
    press: { kind: "open", page: "guide" },
  });
  return page(t.learn.title, h("p", "soft", t.learn.intro), tiles(...rows, guide));
};
