// Keeps the screen on the page that the view names, and the focus somewhere sensible in it.

import { closeDialogs } from "./components/dialog";
import { h } from "./dom";
import { afterPaint } from "./painting";
import type { View } from "./protocol";
import type { Kind, Mount, Screen } from "./screen";
import { menu } from "./screens/menu";
import { dispatch } from "./shell";
import { IS_WEBKIT } from "./webkit";
import { language, loadLanguage, locale } from "./words";

type Mounts = { [K in Kind]: Mount<K> };

let mounts: Partial<Mounts> = { menu };

async function loadScreens(): Promise<void> {
  mounts = { menu, ...(await import("./screens")) } satisfies Mounts;
}

/** Gives nothing to wait for if the screen is here already. */
export function loadScreen(kind: Kind): Promise<void> | undefined {
  return mounts[kind] ? undefined : loadScreens();
}

/** The first use of each takes longer than building a screen. */
const FORMATS: (new (locale: string) => unknown)[] = [
  Intl.NumberFormat,
  Intl.PluralRules,
  Intl.ListFormat,
  Intl.DateTimeFormat,
];

/** Readies the other screens while the player looks at the first. A failure can wait too. */
function loadAhead(): void {
  afterPaint(async () => {
    await Promise.allSettled([loadScreens(), loadLanguage(language, "rest")]);
    for (const Format of FORMATS) setTimeout(() => new Format(locale));
  });
}

interface Shown {
  kind: Kind;
  language: string;
  screen: Screen<Kind>;
  /** The place, among its buttons, of the one that was last pressed. */
  pressed?: number;
}

/** The types cannot see that a view's kind picks the screen that takes it. */
const mount = (view: View) => (mounts[view.screen.kind] as Mount<Kind>)(view.screen, view);

export function router() {
  const root = h("main");
  let shown: Shown | null = null;
  let previous: Shown | null = null;

  const buttons = () => [...root.querySelectorAll("button")];
  root.addEventListener("click", ({ target }) => {
    if (shown) shown.pressed = buttons().findIndex((button) => button.contains(target as Node));
  });

  function update(view: View): void {
    const { kind } = view.screen;
    let restore = (): HTMLElement | null | undefined => null;
    if (shown?.kind !== kind || shown.language !== language) {
      const { id } = document.activeElement ?? {};
      const pressed = previous?.kind === kind ? previous.pressed : undefined;
      // A new language keeps the control in use; coming back finds the button that led away.
      restore =
        shown?.kind === kind
          ? () => document.getElementById(id ?? "")
          : () => (shown?.screen.focus ? null : buttons()[pressed ?? -1]);
      closeDialogs();
      root.replaceChildren();
      if (shown) forgetStyles();
      else loadAhead();
      previous = shown;
      shown = { kind, language, screen: mount(view) };
      root.append(shown.screen.root);
    }
    shown.screen.update?.(view.screen, view);
    restore()?.focus();
    if (isFocusLost()) (shown.screen.focus ?? focusHeading)();
  }

  function focusHeading(): void {
    root.querySelector("h1")?.focus({ preventScroll: true });
  }

  /** What going back does from here, if anything. */
  function back(): (() => void) | null {
    if (!shown || shown.kind === "menu") return null;
    return shown.screen.back ?? (() => dispatch({ kind: "back" }));
  }

  return { root, update, back };
}

/** Each screen adds to a cache of styles that WebKit never trims, but empties for a new text size. */
function forgetStyles(): void {
  // Another engine would only lose a cache that it needs.
  if (!IS_WEBKIT) return;
  const page = document.documentElement;
  page.style.fontSize = "1px";
  page.getBoundingClientRect();
  page.style.fontSize = "";
}

function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.closest("[hidden]") !== null;
}
