// German. The glossary is in ../de.ts.

import { grammar } from "../grammar";
import type { StudyCatalogue } from "./en";

const { count } = grammar("de");

export const de: StudyCatalogue = {
  review: {
    title: "Rückblick",
    previous: "Voriger Zug",
    next: "Nächster Zug",
    playOn: "Ausspielen",
    backToGame: "Zur Partie",
    graph: "Gewinnchancen, Zug für Zug",
    progress: (done, total) => `Zug ${done} von ${total} wird geprüft`,
    accuracy: "Präzision",
    allMoves: "Alle Züge",
    columns: { move: "Zug", grade: "Wertung", chances: "Chancen für X" },
    start: "Startstellung",
    played: (number, mark, move) => `Zug ${number}: ${mark} spielte ${move}`,
    youPlayed: (move) => `Dein Zug: ${move}`,
    theyPlayed: (mark, move) => `${mark} spielte ${move}`,
    better: (move) => `Besser: ${move}`,
    stronger: (move) => `${move} war etwas stärker.`,
    watch: "Ansehen",
    rewind: "Anfang",
    tapGold: "Setz auf das goldene Feld, um diese Folge zu testen.",
    step: (number, mark, cell) => `Schritt ${number}, ${mark}: ${cell}.`,
    events: {
      wins: (board) => `gewinnt Brett ${board}`,
      draws: (board) => `macht Brett ${board} remis`,
      winsMatch: "gewinnt die Partie",
      drawsMatch: "macht die Partie remis",
    },
    exploring: "Andere Züge testen",
    best: (mark, move, reason) => `Am besten für ${mark}: ${move}. ${reason}`,
    chances: (mark, percent) => `Die Chancen für ${mark} liegen bei ${percent}.`,
    fell: (mark, before, after) => `Die Chancen von ${mark} fielen von ${before} auf ${after}.`,
    provenWin: (mark) => `${mark} kann den Sieg erzwingen.`,
    provenDraw: "Ohne Fehler endet es remis.",
    invitation: "Setz auf dem Brett, um andere Züge zu testen.",
    grades: {
      best: "Bester Zug",
      good: "Gut",
      inaccuracy: "Ungenau",
      mistake: "Fehler",
      blunder: "Patzer",
    },
    story: "Überblick",
    dealt: "Dieser Zug wurde für dich gespielt",
    ready: "Der Rückblick ist fertig.",
  },

  puzzles: {
    title: "Rätsel",
    winIn: (moves) => count(moves, { one: "Sieg in # Zug", other: "Sieg in # Zügen" }),
    winInAtLeast: (moves) => `Sieg in ${moves} oder mehr`,
    solvedCount: (solved, total) => `${solved} von ${total} gelöst`,
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gewinnt in # Zug`, other: `${mark} gewinnt in # Zügen` }),
    improve: (mark) => `Was ist besser für ${mark}?`,
    youPlayed: (move) => `In der Partie kam ${move}.`,
    keepGoing: "Richtig. Weiter so.",
    checking: "Dein Zug wird geprüft",
    slower: "Das gewinnt auch",
    quicker: "Es geht noch schneller. Findest du den Weg?",
    better: "Besser, aber nicht der beste",
    findTheBest: "Findest du den besten Zug?",
    wrong: "Der ist es nicht",
    solved: "Gelöst!",
    improved: "Das ist ein besserer Zug.",
    lastOne: "Das war das letzte Rätsel.",
    skip: "Auslassen",
    backToReview: "Zum Rückblick",
  },
};
