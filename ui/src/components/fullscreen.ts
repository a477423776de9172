import { shell } from "../shell";
import { t } from "../words";
import { button, relabel } from "./button";
import { icon } from "./icon";

const { fullscreen } = shell;
let filling = false;

function draw(root: Element): void {
  const label = filling ? t.common.exitFullscreen : t.common.fullscreen;
  relabel(root, label, icon(filling ? "shrink" : "expand"));
}

function show(on: boolean): void {
  if (on === filling) return;
  filling = on;
  for (const root of document.querySelectorAll("button.fullscreen")) draw(root);
}

export async function toggleFullscreen(): Promise<void> {
  if (!fullscreen) return;
  const on = !(await fullscreen.isOn());
  await fullscreen.set(on);
  show(on);
}

export function fullscreenButton(): HTMLButtonElement | false {
  if (!fullscreen) return false;
  const root = button({ label: t.common.fullscreen, shape: "icon", press: toggleFullscreen });
  root.classList.add("fullscreen");
  draw(root);
  return root;
}

// The system can change it too, and the page learns of that only as a new size.
if (fullscreen) {
  new ResizeObserver(() => fullscreen.isOn().then(show)).observe(document.documentElement);
}
