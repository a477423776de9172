// What each language's catalogue is written with.

import type { Language, Slot } from "../protocol";

/** A sentence for each kind of a tagged union, so that a new kind fails the type check. */
type Sentences<Fact extends { kind: string }, Extra extends unknown[] = []> = {
  [K in Fact["kind"]]: string | ((fact: Extract<Fact, { kind: K }>, ...extra: Extra) => string);
};

/** Holds a table to the protocol's codes, without fixing its words as the type. */
export const table = <Code extends string, Value = string>(words: Record<Code, Value>) => words;
export const facts = <Fact extends { kind: string }, Extra extends unknown[] = []>(
  words: Sentences<Fact, Extra>,
) => words;

export function say<Fact extends { kind: string }, Extra extends unknown[]>(
  sentences: Sentences<Fact, Extra>,
  fact: Fact,
  ...extra: Extra
): string {
  const sentence = sentences[fact.kind as Fact["kind"]];
  return typeof sentence === "string" ? sentence : sentence(fact as never, ...extra);
}

/** A catalogue's table as pairs, in its own order. */
export const entries = <Code extends string, Value>(table: Record<Code, Value>) =>
  Object.entries(table) as [Code, Value][];

export function grammar(language: Language) {
  // Made when first needed, or every language's would be loaded at launch.
  let plurals: Intl.PluralRules | undefined;
  return {
    /** Picks the form for `n`, and puts the number in place of `#`. */
    count(n: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) {
      plurals ??= new Intl.PluralRules(language);
      return (forms[plurals.select(n)] ?? forms.other).replace("#", n.toLocaleString(language));
    },
    /** "1, 5 and 9" */
    and: (slots: Slot[]) => new Intl.ListFormat(language).format(slots.map(String)),
  };
}
