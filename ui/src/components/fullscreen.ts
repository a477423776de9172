import { fill, onChange, set } from "../dom";
import { canFullscreen, isFullscreen, setFullscreen } from "../native";
import { t } from "../words";
import { button } from "./button";
import { icon } from "./icon";

/** Gives whether the app now fills the screen. */
export async function toggleFullscreen(): Promise<boolean> {
  const on = !(await isFullscreen());
  await setFullscreen(on);
  return on;
}

export function fullscreenButton(): HTMLButtonElement | false {
  if (!canFullscreen) return false;
  const press = () => toggleFullscreen().then(draw);
  const root = button({ label: t.match.fullscreen, shape: "icon", press });
  const draw = onChange((on: boolean) => {
    const label = on ? t.match.exitFullscreen : t.match.fullscreen;
    set(root, { title: label, "aria-label": label });
    fill(root, icon(on ? "shrink" : "expand"));
  });
  // The system can change it too, and the page learns of that only as a new size.
  const refresh = () => isFullscreen().then(draw);
  const observer = new ResizeObserver(() => (root.isConnected ? refresh() : observer.disconnect()));
  observer.observe(document.documentElement);
  root.classList.add("fullscreen");
  draw(false);
  return root;
}
