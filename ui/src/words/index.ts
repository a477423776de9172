import { set } from "../dom";
import type { Language, PlayerId } from "../protocol";
import { latest } from "../views";
import type english from "./whole/en";

type Words = typeof english;

/** Each language's name for itself, and its words, which are fetched only if they are shown. */
const CATALOGUES: Record<Language, { name: string; load(): Promise<{ default: Words }> }> = {
  en: { name: "English", load: () => import("./whole/en") },
  es: { name: "Español", load: () => import("./whole/es") },
  pt: { name: "Português", load: () => import("./whole/pt") },
  fr: { name: "Français", load: () => import("./whole/fr") },
  de: { name: "Deutsch", load: () => import("./whole/de") },
  ja: { name: "日本語", load: () => import("./whole/ja") },
};
const loaded: Partial<Record<Language, Words>> = {};

export const languages = Object.keys(CATALOGUES) as Language[];
export let language: Language = "en";
/** The words of the current language. There are none until one has been loaded and set. */
export let t: Words;
/** The current language with the system's region, if they agree: for dates and numbers. */
export let locale = "en";

const baseOf = (tag: string) => tag.split("-")[0];

export function nameOfLanguage(code: Language): string {
  return CATALOGUES[code].name;
}

/** `null` follows the system. */
function resolve(chosen: Language | null): Language {
  const system = navigator.languages.flatMap((tag) => languages.filter((it) => it === baseOf(tag)));
  return chosen ?? system[0] ?? "en";
}

/** Gives nothing to wait for if its words are here already. */
export function loadLanguage(chosen: Language | null): Promise<void> | undefined {
  const code = resolve(chosen);
  if (loaded[code]) return;
  return CATALOGUES[code].load().then((words) => {
    loaded[code] = words.default;
  });
}

/** Changes nothing unless the language has been loaded. */
export function setLanguage(chosen: Language | null): void {
  const code = resolve(chosen);
  const words = loaded[code];
  if (!words) return;
  [language, t] = [code, words];
  locale = navigator.languages.find((tag) => baseOf(tag) === language) ?? language;
  set(document.documentElement, { lang: language });
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale);
}

/** Kept, since making one costs far more than using it, and Analyse shows dozens at each step. */
const percents: Record<string, Intl.NumberFormat> = {};

export function formatPercent(fraction: number): string {
  const format = percents[locale] ?? new Intl.NumberFormat(locale, { style: "percent" });
  percents[locale] = format;
  return format.format(fraction);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name that is written from the right from reordering the sentence or score around it. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/** A device's first person is never asked for a name, and a restore can bring in another's. */
export function nameOfPerson({ id, name }: { id?: PlayerId; name: string }): string {
  if (name) return isolated(name);
  const unnamed = latest.people.filter((it) => !it.name).map((it) => it.id);
  const number = id && unnamed.length > 1 ? unnamed.indexOf(id) + 1 : 0;
  return number > 0 ? `${t.people.unnamed} (${number})` : t.people.unnamed;
}

/** "Ann, Bo and Cy" */
export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale).format(items);
}
