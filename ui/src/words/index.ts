import { set } from "../dom";
import type { Language, PlayerId } from "../protocol";
import { latest } from "../views";
import type menu from "./catalogues/en-menu";
import type rest from "./catalogues/en-rest";

type Words = typeof menu & typeof rest;

/** A language comes in two parts, so that the menu waits only for what it can say. */
interface Catalogue {
  /** Its name for itself. */
  name: string;
  menu(): Promise<{ default: typeof menu }>;
  rest(): Promise<{ default: typeof rest }>;
}
type Part = "menu" | "rest";

const CATALOGUES: Record<Language, Catalogue> = {
  en: {
    name: "English",
    menu: () => import("./catalogues/en-menu"),
    rest: () => import("./catalogues/en-rest"),
  },
  es: {
    name: "Español",
    menu: () => import("./catalogues/es-menu"),
    rest: () => import("./catalogues/es-rest"),
  },
  pt: {
    name: "Português",
    menu: () => import("./catalogues/pt-menu"),
    rest: () => import("./catalogues/pt-rest"),
  },
  fr: {
    name: "Français",
    menu: () => import("./catalogues/fr-menu"),
    rest: () => import("./catalogues/fr-rest"),
  },
  de: {
    name: "Deutsch",
    menu: () => import("./catalogues/de-menu"),
    rest: () => import("./catalogues/de-rest"),
  },
  ja: {
    name: "日本語",
    menu: () => import("./catalogues/ja-menu"),
    rest: () => import("./catalogues/ja-rest"),
  },
};
const loaded: Partial<Record<Language, Words>> = {};
const arrived = new Set<`${Language}-${Part}`>();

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

/** Gives nothing to wait for if these words are here already. */
export function loadLanguage(chosen: Language | null, part: Part): Promise<void> | undefined {
  const code = resolve(chosen);
  if (arrived.has(`${code}-${part}`)) return;
  return CATALOGUES[code][part]().then((words) => {
    // In place, so that `t` gains them too.
    loaded[code] = Object.assign(loaded[code] ?? {}, words.default) as Words;
    arrived.add(`${code}-${part}`);
  });
}

/** Changes nothing unless the language has been loaded. */
export function setLanguage(chosen: Language | null): void {
  const code = resolve(chosen);
  const words = arrived.has(`${code}-menu`) && loaded[code];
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

/** An X or an O that is no part of a word. */
export const LONE_MARK = /\b[XO](?![\p{sc=Latin}\d])/u;

/**
 * Sets a name apart from the sentence or score around it, if it would reorder that by being written
 * from the right, or be drawn as a mark.
 */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) || LONE_MARK.test(name) ? `\u2068${name}\u2069` : name;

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
