import type { Theme } from "./protocol";
import { shell } from "./shell";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen: Theme | null = null;

function paint(): void {
  if (!chosen) return;
  const dark = chosen === "system" ? systemIsDark.matches : chosen === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  shell.showTheme(chosen, dark);
}

systemIsDark.addEventListener("change", paint);

export function setTheme(theme: Theme): void {
  if (theme === chosen) return;
  chosen = theme;
  paint();
}
