// Safari deletes a tab's saves after a week away, and its installed copy starts with none. So each
// end offers to move them, on the menu, until that is done or declined. A tab offers again once
// it has more to lose.

import "./moving-offer.css";
import { fill, h, onChange } from "../dom";
import type { Frame, View } from "../protocol";
import { shell } from "../shell";
import { language, loadLanguage, t } from "../words";
import { hasScore } from "../words/phrases";
import { button } from "./button";

/** It belongs to this copy and not to the player, so it is kept apart from the saves. */
const KEY = `super-tic-tac-toe:${new URL(".", location.href).pathname}:moving`;

/** Fetched when wanted, so that the menu opens no later for them. */
async function dialogs() {
  await loadLanguage(language, "rest");
  return import("../dialogs/moving");
}

/** How much has been played here. */
function progressOf({ people }: View): number {
  return people.reduce((sum, it) => sum + it.matches + it.lessons + it.puzzles, 0);
}

/** A tab asks less and less often: when there is this much more to lose, or twice as much. */
const MORE_TO_LOSE = 5;

function hasProgress(view: View): boolean {
  const { people, screen, settings } = view;
  const hasPlayed = progressOf(view) > 0 || people.some((it) => it.unfinished > 0);
  const hasGuests =
    hasScore(settings.lineup.score) || (screen.kind === "menu" && screen.unfinished.length > 0);
  return hasPlayed || hasGuests || people.some(({ name }) => name);
}

export function movingOffer() {
  const root = h("div", { class: "notices", role: "status" });
  const isTab = shell.safari === "tab";
  let progress = 0;

  /** The key holds "due", or the progress at which the offer was last settled. */
  function settle(): void {
    localStorage.setItem(KEY, String(progress));
    draw(null);
    document.querySelector("h1")?.focus();
  }

  function offer(): HTMLElement {
    const words = t.moving;
    const text = h("p", "", isTab ? words.atRisk : words.empty);
    const ways = isTab
      ? [{ label: words.keep, press: async () => (await dialogs()).showMovingOut(settle) }]
      : [
          { label: words.paste, press: () => paste(text) },
          { label: words.chooseFile, press: async () => (await dialogs()).restoreFromFile() },
        ];
    return h(
      "div",
      "notice moving-offer",
      text,
      button({ label: words.decline, icon: "close", shape: "icon", press: settle }),
      h("div", "ways", ...ways.map((way, at) => button({ ...way, primary: at === 0 }))),
    );
  }

  const draw = onChange((shownIn: string | null) => fill(root, shownIn && offer()));

  function update({ view, cues }: Frame): void {
    const isMenu = view.screen.kind === "menu";
    const isOccasion = isMenu && hasProgress(view) === isTab;
    const stored = localStorage.getItem(KEY);
    const settledAt = Number(stored) || 0;
    progress = progressOf(view);
    const hasGrown = isTab && progress - settledAt >= Math.max(MORE_TO_LOSE, settledAt);
    if (isOccasion && (!stored || hasGrown)) localStorage.setItem(KEY, "due");
    const hasArrived = !isTab && cues.some(({ kind }) => kind === "restored");
    if (hasArrived) localStorage.setItem(KEY, String(progress));
    draw(isMenu && localStorage.getItem(KEY) === "due" ? language : null);
  }

  return {
    root,
    update(frame: Frame): void {
      try {
        if (shell.safari) update(frame);
      } catch {
        // With storage refused nothing is saved at all, and that has its own notice.
      }
    },
  };
}

/** The clipboard is asked during the press: Safari refuses any later. */
async function paste(report: Element): Promise<void> {
  const pasted = await shell.readClipboard?.().catch(() => "");
  const isTaken = (await dialogs()).takePasted(pasted ?? "");
  if (!isTaken) fill(report, t.moving.nothingCopied);
}
