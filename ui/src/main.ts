import "./styles/tokens.css";
import "./styles/base.css";
import { playCues, setAudio, silence } from "./audio";
import { announce, announcer } from "./components/announcer";
import { backOutOfDialog, closeDialogs, topDialog } from "./components/dialog";
import { evictionWarning } from "./components/eviction-warning";
import { toggleFullscreen } from "./components/fullscreen";
import { notices } from "./components/notices";
import { deliver } from "./cues";
import { notePractice } from "./dialogs/practice";
import { showShortcuts } from "./dialogs/shortcuts";
import { markFirst } from "./mark-first";
import type { Frame } from "./protocol";
import { router } from "./router";
import { showHalted } from "./screens/halted";
import { dispatch, type Halt, shell } from "./shell";
import { guardTaps, noteKey } from "./tap-guard";
import { setTheme } from "./theme";
import { setLanguage } from "./words";
import { narrate } from "./words/phrases";

const banner = notices();
const eviction = evictionWarning();
const screens = router();
let isHalted = false;
let isHolding = false;

function draw({ view, cues }: Frame): void {
  if (isHalted) return;
  setTheme(view.settings.theme);
  setLanguage(view.settings.language);
  announce(...cues.map(narrate));
  banner.update(view.notices);
  eviction.update(view);
  notePractice(view.practice);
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

function onHalt(why: Halt): void {
  isHalted = true;
  // Before a first frame, nothing has said what the player has chosen.
  if (!document.documentElement.dataset.theme) {
    setTheme("system");
    setLanguage(null);
  }
  silence();
  closeDialogs();
  offerBack();
  showHalted(why);
}

/** The system's Back leaves the app only from the bare menu. */
function offerBack(): void {
  const back = isHalted ? null : topDialog() ? backOutOfDialog : screens.back();
  const onBack = () => {
    noteKey(performance.now());
    back?.();
  };
  shell.onBack(back && onBack);
}

function onDialogs(): void {
  // Outside a modal dialog, a live region is silent.
  announcer.replaceChildren();
  (topDialog() ?? document.body).append(announcer);
  offerBack();
  const on = topDialog() !== undefined;
  if (on !== isHolding) dispatch({ kind: "hold", on });
  isHolding = on;
}

function onKey(event: KeyboardEvent): void {
  // A held Escape would close the pause that it has just opened.
  if (event.repeat && event.key === "Escape") event.preventDefault();
  if (event.repeat || event.defaultPrevented) return;
  if (event.key === "F11") {
    // A browser would toggle it again.
    event.preventDefault();
    toggleFullscreen();
  }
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
  document.body.replaceChildren(banner.root, eviction.root, screens.root, announcer);
  guardTaps();
  document.addEventListener("pointerdown", noteInput, true);
  document.addEventListener("keydown", noteInput, true);
  document.addEventListener("keydown", onKey);
  document.addEventListener("contextmenu", onContextMenu);
  document.addEventListener("dialogs", onDialogs);
  document.addEventListener("visibilitychange", onVisibility);
  shell.subscribe(onFrame, onHalt);
}
