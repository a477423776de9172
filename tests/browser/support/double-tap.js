// Double-tapping a control. The second tap must do nothing, both before the first one's frame has
// come and after, except on a control that repeats.

import { drawn, Hand } from "./pace.js";

export const WAYS = [80, 300, 150, 220].flatMap((gap) =>
  ["touch", "mouse"].map((by) => ({ by, gap })),
);
/** No finger lands twice on one pixel. */
const DRIFT = { x: 4, y: -3 };
export const OUTLASTS_THE_PAGE = /^select|Fullscreen$/;
const REPEATING = /^(Undo|Previous move|Next move|checkbox|range|text|textarea)\b/;
/** These step through a match's earlier positions. */
const LOOKING = /^(Previous|Next)$/;

/** Runs in the page. */
export function watchControls() {
  const KINDS = "button, input, select, textarea, summary";
  const dialogs = () => [...document.querySelectorAll("dialog[open]")];
  const titleOf = (dialog) => dialog.querySelector("h2").textContent;

  function nameOf(control) {
    if (control.matches("[data-move]")) return control.ariaDisabled ? "a closed cell" : "a cell";
    if (control.matches("tbody *")) return "a move";
    if (control.matches(".toggle .words"))
      return `${nameOf(control.closest("label").control)}, its label`;
    const label = control.querySelector(".label") ?? control.labels?.[0] ?? control;
    const name = control.ariaLabel ?? label.textContent;
    return control.matches("button, summary") ? name : `${control.type} ${name}`;
  }

  /** Each control in front, by a name that says where it is. Rows that are alike count once. */
  window.controls = () => {
    const front = dialogs().at(-1) ?? document.body;
    const found = new Map(front === document.body ? [] : [["the backdrop", front]]);
    for (const control of front.querySelectorAll(`:is(${KINDS}, .toggle .words):not(:disabled)`)) {
      const isOff = control.ariaDisabled && !control.dataset.move;
      const name = nameOf(control) + (isOff ? " (off)" : "");
      const place = control.closest(".seat-far") ? "far seat > " : "";
      if (control.checkVisibility() && !found.has(place + name)) found.set(place + name, control);
    }
    return found;
  };
  window.dialogTitles = () => dialogs().map(titleOf);

  window.aimAt = (name) => {
    const control = controls().get(name);
    if (control.matches("dialog")) return { x: 2, y: 8 };
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    if (!control.contains(document.elementFromPoint(point.x, point.y)))
      throw new Error(`${name} is covered`);
    return point;
  };

  let clicks = 0;
  document.addEventListener(
    "click",
    ({ target }) => {
      if (target.closest(KINDS)) clicks++;
    },
    true,
  );
  // A finger on a slider makes no click, and a few pixels along it may be the same value.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target.matches("[type=range]")) clicks++;
  });
  /** All that a tap can do without the core. */
  window.effects = () => ({
    clicks,
    dialogs: dialogTitles(),
    inputs: [...document.querySelectorAll("input")].map((it) => it.value + it.checked).join(),
    focus: document.activeElement.matches(KINDS) && nameOf(document.activeElement),
  });
}

/** Double-taps one control, and returns what was wrong. */
export async function doubleTap({ app, page, devtools }, name, { by, gap }) {
  const hand = new Hand(page, devtools, by);
  const observe = async () =>
    JSON.stringify({ ...(await page.evaluate(() => effects())), actions: app.sent.length });
  const sentBefore = app.sent.length;
  const control = name.replace("far seat > ", "");
  // By link, there is only ever one move to take back.
  const repeats =
    (REPEATING.test(control) || (app.view.screen.kind === "match" && LOOKING.test(control))) &&
    !(name === "Undo" && app.view.screen.kind === "link");
  app.hold();
  await drawn(page);
  const { x, y } = await hand.tap(await page.evaluate((name) => aimAt(name), name));
  const arms =
    name === "a cell" && app.view.settings.confirmMoves && app.sent.length === sentBefore;

  async function secondTap() {
    const before = await observe();
    await hand.tapAfter(gap, { x: x + DRIFT.x, y: y + DRIFT.y });
    const after = await observe();
    return after !== before && `${before} became ${after}`;
  }
  const answer = () => app.release(app.sent.length - sentBefore);

  const early = await secondTap();
  await answer();
  if (arms || repeats) {
    return early ? [] : ["the second tap was held back"];
  }
  app.hold();
  await drawn(page);
  const late = await secondTap();
  await app.release();
  return [early && `before the frame, ${early}`, late && `after it, ${late}`].filter(Boolean);
}
