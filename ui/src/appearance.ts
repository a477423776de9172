import type { Appearance } from "./protocol";
import { shell } from "./shell";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen: Appearance | null = null;

function paint(): void {
  if (!chosen) return;
  const dark = chosen === "system" ? systemIsDark.matches : chosen === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  shell.showTheme(chosen, dark);
}

systemIsDark.addEventListener("change", paint);

export function setAppearance(appearance: Appearance): void {
  if (appearance === chosen) return;
  chosen = appearance;
  paint();
}
