// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { AnalyseCatalogue } from "./en";

const { count } = grammar("de");

export const de: AnalyseCatalogue = {
  analyse: {
    title: "Analyse",
    replace: {
      question: "Deine Analyse ersetzen?",
      warning: "Die Züge und Varianten in deiner Analyse gehen verloren.",
      verb: "Ersetzen",
    },
    copyTitle: "Züge bis hierher kopieren",
    copyLine: "Züge kopieren",
    copyAll: { label: "Ganze Analyse kopieren", detail: "Alle Züge, mit den Varianten" },

    chancesOf: (mark) => `Chancen für ${mark}`,
    bestLines: "Beste Varianten",
    depth: (depth) => `Tiefe ${depth}`,
    stopped: (depth) => `Fertig bei Tiefe ${depth}`,
    showValues: "Chancen zeigen",
    hideValues: "Chancen ausblenden",
    hidden: "Chancen sind ausgeblendet",
    signs: { win: "S", loss: "N" },
    estimate: (percent) => `Chancen ${percent}`,
    winsWithin: (mark, moves) =>
      count(moves, {
        one: `${mark} gewinnt in # Zug`,
        other: `${mark} gewinnt in höchstens # Zügen`,
      }),
    draws: "bewiesenes Remis",
    bestMove: "bester Zug",

    moves: "Züge",
    start: "Start",
    variation: "Variante",
    invitation: "Zieh für beide Seiten. Geh zurück und zieh anders, um eine Variante zu beginnen.",
    more: "Mehr",
    promote: "Zur Hauptvariante machen",
    delete: "Ab hier löschen",
    deletes: (move) => `${move} und alles danach`,
    restart: "Neu anfangen",

    keys: {
      step: "Voriger oder nächster Zug",
      ends: "Erste oder letzte Stellung",
      variations: "Vorige oder nächste Variante",
      values: "Chancen zeigen oder ausblenden",
    },
    withheld: "Chancen siehst du erst nach der Partie mit deinem Freund",
  },

  editor: {
    title: "Stellung ändern",
    instructions:
      "Pfeiltasten bewegen. Enter setzt oder entfernt ein Zeichen, ebenso X, O und Entf.",
    place: "Setzen",
    toMove: "Am Zug",
    board: "Auf Brett",
    anyBoard: "Frei",
    clear: "Leeren",
    invitation: "Tippe auf ein Feld, um zu setzen, oder auf ein Zeichen, um es zu entfernen.",
    possible: "Die Stellung ist möglich.",
    unsent: (mark, board, place) =>
      `Nur ein Feld ${place} schickt auf Brett ${board}, und dort kann ${mark} nicht zuletzt gesetzt haben.`,
    unfreed: (mark) =>
      `Der letzte Zug von ${mark} kann keine freie Wahl gegeben haben. Wähle das Brett, das dran ist.`,
    keys: { place: "Dieses Zeichen setzen", remove: "Das Zeichen entfernen" },
    discard: {
      question: "Änderungen verwerfen?",
      warning: "Die Stellung, die du aufgebaut hast, geht verloren.",
      verb: "Verwerfen",
    },
  },
};
