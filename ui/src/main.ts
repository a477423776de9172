import "./styles/tokens.css";
import "./styles/base.css";
import { playCues, setAudio } from "./audio";
import { announce, announcer } from "./components/announcer";
import { backOutOfDialog, topDialog } from "./components/dialog";
import { toggleFullscreen } from "./components/fullscreen";
import { notices } from "./components/notices";
import { deliver } from "./cues";
import { showShortcuts } from "./dialogs/shortcuts";
import { h } from "./dom";
import { markFirst } from "./mark-first";
import { dispatch, onBack, subscribe } from "./native";
import type { Frame } from "./protocol";
import { router } from "./router";
import { setTheme } from "./theme";
import { setLanguage } from "./words";
import { narrate } from "./words/phrases";

const banner = notices();
const screens = router();

function draw({ view, cues }: Frame): void {
  setTheme(view.settings.theme);
  setLanguage(view.settings.language);
  announce(...cues.map(narrate));
  banner.update(view.notices);
  screens.update(view);
  deliver(cues);
  offerBack();
}

const drawMarkFirst = markFirst(draw);

function onFrame(frame: Frame): void {
  setAudio(frame.view.settings);
  playCues(frame.cues);
  drawMarkFirst(frame);
}

/** Android's Back leaves the app only from the bare menu. */
function offerBack(): void {
  onBack(topDialog() ? backOutOfDialog : screens.back());
}

function onDialogs(): void {
  // Outside a modal dialog, a live region is silent.
  announcer.replaceChildren();
  (topDialog() ?? document.body).append(announcer);
  offerBack();
}

function onKey(event: KeyboardEvent): void {
  // A held Escape would close the pause that it has just opened.
  if (event.repeat && event.key === "Escape") event.preventDefault();
  if (event.repeat || event.defaultPrevented) return;
  if (event.key === "F11") toggleFullscreen();
  if (topDialog()) return;
  if (event.key === "Escape") screens.back()?.();
  if (event.key === "?" && !document.activeElement?.matches("input[type=text]")) showShortcuts();
}

function onVisibility(): void {
  // A reload hides the page too, but never lets a timer fire.
  setTimeout(() => dispatch({ kind: document.hidden ? "suspend" : "wake" }));
}

/** Web views differ on whether focus that a script moves should show after a tap. It should not. */
function noteInput({ type }: Event): void {
  document.documentElement.toggleAttribute("data-pointing", type === "pointerdown");
}

/** The web view's own menu offers Back and Reload, which belong to a browser. */
function onContextMenu(event: MouseEvent): void {
  if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
}

if (CSS.supports("container-type", "size")) {
  document.body.replaceChildren(banner.root, screens.root, announcer);
  document.addEventListener("pointerdown", noteInput, true);
  document.addEventListener("keydown", noteInput, true);
  document.addEventListener("keydown", onKey);
  document.addEventListener("contextmenu", onContextMenu);
  document.addEventListener("dialogs", onDialogs);
  document.addEventListener("visibilitychange", onVisibility);
  subscribe(onFrame).catch((error) => screens.root.append(h("p", "", String(error))));
}
