// Japanese has no spaces, and only Chromium can find its phrases by itself. So the build puts a
// zero-width space between them, and base.css lets a line break nowhere else.

import { loadDefaultJapaneseParser } from "budoux";
import type { Plugin } from "vite";

const BREAK = "\u200b";
const LETTER = /[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e]/.source;
/** Japanese, with any numbers and Latin letters in it, and the `$` of a value that follows. */
const RUN = new RegExp(`${LETTER}(?:[\\w#]*${LETTER})*\\$?`, "g");

export function japanesePhrases(): Plugin {
  const parser = loadDefaultJapaneseParser();
  const separate = (run: string) => parser.parse(run).join(BREAK);
  return {
    name: "japanese-phrases",
    transform: {
      filter: { id: /\/words\/(.+\/)?ja\.ts$/ },
      handler: (code) => code.replace(RUN, separate),
    },
  };
}
