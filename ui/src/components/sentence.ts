// Words about the game. X and O look as they do on the board, since the letter O reads as zero,
// and a move such as 5-3 is never split over two lines.

import "./sentence.css";
import { type Child, fill, h, setText } from "../dom";
import { LONE_MARK, language } from "../words";

const [NAME, MOVE] = [/\u2068.*?\u2069/, /\d-\d/];
/** How "the" begins a sentence in Portuguese. */
const ARTICLE = /(?:^|[.!?:·] )O /;

const anyOf = (...all: RegExp[]) => new RegExp(`(${all.map((it) => it.source).join("|")})`, "u");
const [PIECES, PORTUGUESE_PIECES] = [
  anyOf(NAME, MOVE, LONE_MARK),
  anyOf(NAME, ARTICLE, MOVE, LONE_MARK),
];

function piece(text: string): Child {
  if (text === "X" || text === "O") {
    return h("span", { class: "letter", "data-side": text.toLowerCase() }, text);
  }
  return /^\d/.test(text) ? h("span", "whole", text) : text;
}

export function sentence(text: string): Child[] {
  const parts = text.split(language === "pt" ? PORTUGUESE_PIECES : PIECES);
  return parts.map((part, index) => (index % 2 ? piece(part) : part));
}

export function setSentence(element: Element, text: string): void {
  if (element.textContent === text) return;
  const parts = sentence(text);
  if (parts.length > 1) fill(element, ...parts);
  else setText(element, text);
}
