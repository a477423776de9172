// The buttons of a match by link: those that its stage calls for, and the rest in a dialog.

import { button } from "../../components/button";
import { confirm, showDialog } from "../../components/dialog";
import { pageLink } from "../../components/page";
import { askToRemoveLink } from "../../dialogs/links/remove";
import { toAppButton } from "../../dialogs/links/to-app";
import { showCopy, showPasteLink } from "../../dialogs/sharing";
import { type Child, h } from "../../dom";
import type { LinkView } from "../../protocol";
import { dispatch } from "../../shell";
import { t } from "../../words";
import { resultButtons } from "../match/buttons";

/** What the screen does for them. The last two commit to the move. */
export interface LinkActions {
  undo(): void;
  send(): void;
  show(): void;
}

function resign(): void {
  const { resignToCpuQuestion: question, resign: verb } = t.match;
  confirm(question, t.links.resignWarning, verb, { kind: "resign" });
}

/** Whether the friend learns of the end from this side. */
function hadLastWord({ setup, board, status }: LinkView): boolean {
  const hasResigned = status.kind === "over" && status.cause === "resignation";
  return (hasResigned ? status.outcome : board.toMove) !== setup.side;
}

export function toolsOf(view: LinkView, isNewcomer: boolean, actions: LinkActions): Child[] {
  const words = t.links;
  const { stage } = view;
  const shape = "tool";
  const send = button({
    label: words.send,
    icon: "send",
    primary: stage !== "yourMove",
    disabled: stage === "yourMove",
    shape: stage === "yourMove" ? shape : undefined,
    press: actions.send,
  });
  const again = button({ label: words.sendAgain, icon: "send", shape, press: actions.send });
  const qr = button({ label: words.qr, icon: "qr", shape, press: actions.show });
  const giveUp = button({ label: t.match.resign, icon: "flag", shape, press: resign });
  giveUp.classList.add("link-resign");
  switch (stage) {
    case "yourMove": {
      const lessons = isNewcomer && pageLink("learn", t.learn.title, "learn", shape);
      return [lessons, view.arrival && toAppButton(shape), giveUp, send];
    }
    case "drafted":
      return [button({ label: t.match.undo, icon: "undo", shape, press: actions.undo }), qr, send];
    case "unsent":
      return [qr, send];
    case "waiting": {
      const paste = button({ label: t.sharing.paste, icon: "paste", shape, press: showPasteLink });
      return [giveUp, paste, qr, again];
    }
    case "over":
      return hadLastWord(view) ? [again, ...resultButtons(view, shape)] : resultButtons(view);
  }
}

export function showMore(view: LinkView, actions: LinkActions): void {
  const words = t.links;
  const { id, stage, arrival, moves, status } = view;
  const isOver = status.kind === "over";
  const hasLink = stage !== "yourMove" || moves.length > 0;
  const instead = (open: () => void) => () => {
    dialog.close();
    open();
  };
  const claim = instead(() => dispatch({ kind: "claimLink" }));
  const remove = instead(() => askToRemoveLink(id, isOver));
  const dialog = showDialog(
    { title: words.more },
    h(
      "div",
      "stack",
      arrival === "new" && button({ label: words.claim, icon: "swap", press: claim }),
      hasLink && button({ label: words.showLink, icon: "qr", press: instead(actions.show) }),
      arrival && toAppButton(),
      button({ label: t.sharing.copyTitle, icon: "copy", press: instead(() => showCopy(false)) }),
      button({ label: t.guide.title, icon: "help", press: { kind: "open", page: "guide" } }),
      !isOver && button({ label: t.match.resign, icon: "flag", press: instead(resign) }),
      button({ label: t.people.remove, icon: "remove", press: remove }),
    ),
  );
  dialog.root.classList.add("link-more");
}
