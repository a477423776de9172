// The buttons of a match by link: those that its stage calls for, and the rest in a dialog.

import { button } from "../../components/button";
import { confirm, showDialog } from "../../components/dialog";
import { pageLink } from "../../components/page";
import { askToRemoveLink } from "../../dialogs/links/remove";
import { toAppButton } from "../../dialogs/links/to-app";
import { showCopy, showPasteLink } from "../../dialogs/sharing";
import { type Child, h } from "../../dom";
import type { LinkView } from "../../protocol";
import { actionOn } from "../../shell";
import { t } from "../../words";

/** What the screen does for them. The last two commit to the move. */
export interface LinkActions {
  undo(): void;
  send(): void;
  show(): void;
}

export function resign(): void {
  const { resignToCpuQuestion: question, resign: verb } = t.match;
  confirm(question, t.links.resignWarning, verb, actionOn("link", { kind: "resign" }));
}

/** For a sender who has opened their own link where the match is not kept. */
function claim(): void {
  const { claimQuestion, claimWarning, claim: verb } = t.links;
  confirm(claimQuestion, claimWarning, verb, actionOn("link", { kind: "claim" }));
}

/** Whether the friend learns of the end from this side. */
function hadLastWord({ players, board, status }: LinkView): boolean {
  const hasResigned = status.kind === "over" && status.cause === "resignation";
  return (hasResigned ? status.outcome : board.toMove) !== players.firstSide;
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
  switch (stage) {
    case "yourMove": {
      const lessons = isNewcomer && pageLink("guide", t.guide.rules, "help", shape);
      const swap = button({ label: words.claim, icon: "swap", shape, press: claim });
      return [lessons, view.news && toAppButton(shape), view.news === "new" ? swap : giveUp, send];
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
      return hadLastWord(view) ? [again, ...resultButtons(shape)] : resultButtons();
  }
}

export function resultButtons(shape?: "tool", hasAsked = false): HTMLButtonElement[] {
  const [review, rematch] = [
    actionOn("link", { kind: "review" }),
    actionOn("link", { kind: "rematch" }),
  ];
  return [
    button({ label: t.result.review, icon: "review", shape, press: review }),
    button({
      label: t.result.rematch,
      icon: "restart",
      shape,
      primary: true,
      disabled: hasAsked,
      press: rematch,
    }),
  ];
}

export function showMore(view: LinkView, actions: LinkActions): void {
  const words = t.links;
  const { stage, news, moves, status, live } = view;
  const isOver = status.kind === "over";
  const hasLink = stage !== "yourMove" || moves.length > 0 || live !== null;
  const canResign =
    !isOver && (!live || (live.phase === "playing" && live.ownWish !== "resignation"));
  const instead = (open: () => void) => () => {
    dialog.close();
    open();
  };
  const copy = instead(() => showCopy((format) => actionOn("link", { kind: "export", format })));
  const remove = instead(() =>
    askToRemoveLink(isOver, live?.phase ?? null, actionOn("link", { kind: "remove" })),
  );
  const dialog = showDialog(
    { title: words.more },
    h(
      "div",
      "stack list",
      news === "new" && button({ label: words.claim, icon: "swap", press: instead(claim) }),
      hasLink && button({ label: words.showLink, icon: "qr", press: instead(actions.show) }),
      news && toAppButton(),
      button({ label: t.sharing.copyTitle, icon: "copy", press: copy }),
      button({ label: t.guide.title, icon: "help", press: { kind: "open", page: "guide" } }),
      canResign && button({ label: t.match.resign, icon: "flag", press: instead(resign) }),
      button({ label: t.people.remove, icon: "remove", press: remove }),
    ),
  );
}
