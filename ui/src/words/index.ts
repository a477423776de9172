import { set } from "../dom";
import type { Language } from "../protocol";
import de from "./whole/de";
import en from "./whole/en";
import es from "./whole/es";
import fr from "./whole/fr";
import ja from "./whole/ja";
import pt from "./whole/pt";

const catalogues = { en, es, pt, fr, de, ja } satisfies Record<Language, unknown>;

export const languages = Object.keys(catalogues) as Language[];
export let language: Language = "en";
/** The words of the current language. */
export let t = catalogues.en;
/** The current language with the system's region, if they agree: for dates and numbers. */
export let locale = "en";

const baseOf = (tag: string) => tag.split("-")[0];

export function nameOfLanguage(code: Language): string {
  return catalogues[code].languageName;
}

/** `null` follows the system. */
export function setLanguage(chosen: Language | null): void {
  const system = navigator.languages.flatMap((tag) => languages.filter((it) => it === baseOf(tag)));
  language = chosen ?? system[0] ?? "en";
  locale = navigator.languages.find((tag) => baseOf(tag) === language) ?? language;
  t = catalogues[language];
  set(document.documentElement, { lang: language });
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale);
}

export function formatPercent(fraction: number): string {
  return fraction.toLocaleString(locale, { style: "percent" });
}

/** The first person is never asked for a name, so may have none. */
export function nameOfPerson({ name }: { name: string }): string {
  return name || t.people.unnamed;
}

/** "Ann, Bo and Cy" */
export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale).format(items);
}
