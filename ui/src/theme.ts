import { showTheme } from "./native";
import type { Theme } from "./protocol";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosen: Theme | null = null;

function paint(): void {
  if (!chosen) return;
  const dark = chosen === "system" ? systemIsDark.matches : chosen === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  showTheme(chosen, dark);
}

systemIsDark.addEventListener("change", paint);

export function setTheme(theme: Theme): void {
  if (theme === chosen) return;
  chosen = theme;
  paint();
}
