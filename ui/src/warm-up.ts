// Pays for the menu's first uses while the core starts, when the page has nothing else to do.

import { loadLanguage } from "./words";

export async function warmUp(): Promise<void> {
  // Most play in the system's language. A failure is met again, and told, at the first frame.
  await loadLanguage(null, "menu")?.catch(() => {});
  document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`).catch(() => {});
  new Intl.PluralRules().select(1);
  new Intl.NumberFormat().format(1);
}
