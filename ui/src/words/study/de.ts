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
    provenDraw: "Bei bestem Spiel endet es remis.",
    invitation: "Setz auf dem Brett, um andere Züge zu testen.",
    grades: {
      best: "Bester Zug",
      good: "Gut",
      inaccuracy: "Ungenau",
      mistake: "Fehler",
      blunder: "Patzer",
    },
    story: "Überblick",
    dealt: "Dieser Zug wurde ausgeteilt",
    ready: "Der Rückblick ist fertig.",
  },

  learn: {
    title: "Lernen",
    intro: "Sieben kurze Lektionen zum Mitspielen, zusammen etwa drei Minuten.",
    completed: "Geschafft",
    nextLesson: "Nächste Lektion",
    courseDone: "Jetzt kennst du alle Regeln.",
    lessons: {
      nineBoards: "Die neun Bretter",
      sending: "Schicken",
      winningBoard: "Ein Brett gewinnen",
      freeMove: "Die freie Wahl",
      badSend: "Klug schicken",
      draws: "Remis",
      winningMatch: "Die Partie gewinnen",
    },
    steps: {
      firstMark: {
        task: "Neun kleine Bretter bilden ein großes. Setz dein X irgendwo auf das mittlere, Brett 5.",
        praise: "Gut. Die Bretter heißen 1 bis 9, und der erste Zug ist auf jedem erlaubt.",
      },
      sendOpponent: {
        task: "Dein Feld schickt O auf das passende Brett. Schick O auf Brett 3, oben rechts.",
        praise: "Feld oben rechts, Brett oben rechts: O musste dort spielen.",
      },
      followSend: {
        task: "O hat ein Feld unten links gewählt. Spiel auf dem Brett, auf das es dich schickt.",
        praise: "Genau. Jeder Zug bestimmt das Brett des Gegners.",
      },
      takeBoard: {
        task: "Drei in einer Reihe gewinnen ein kleines Brett. Gewinne Brett 5.",
        praise: "Brett 5 gehört dir. Es ist jetzt geschlossen: Dort spielt niemand mehr.",
      },
      blockBoard: {
        task: "O hat auf Brett 5 zwei in einer Reihe. Blockiere die Reihe.",
        praise: "Blockiert. Diese Reihe bekommt O nicht mehr voll.",
      },
      useFreeMove: {
        task: "O schickt dich auf Brett 5. Es ist geschlossen, also darfst du überall spielen. Gewinne ein Brett.",
        praise:
          "Das ist die freie Wahl: Wer auf ein geschlossenes Brett geschickt wird, darf wählen.",
      },
      keepBoardSafe: {
        task: "Zwei Felder gewinnen Brett 5. Nimm das, nach dem O nicht auch ein Brett gewinnt.",
        praise: "Gut gesehen. Schau immer auf das Brett, auf das du O schickst.",
      },
      denyFreeMove: {
        task: "Zwei Felder gewinnen Brett 8. Nimm das, das O keine freie Wahl gibt.",
        praise: "Richtig. O muss auf Brett 6 spielen und darf nicht wählen.",
      },
      drawBoard: {
        task: "Du kannst Brett 5 nicht mehr gewinnen, O aber schon. Halte O auf.",
        praise:
          "Ein volles Brett ohne Reihe ist remis, also unentschieden. Es zählt für niemanden.",
      },
      drawMatch: {
        task: "Nur Brett 9 ist noch offen, und es brächte O den Sieg. Rette die Partie.",
        praise: "Alle Bretter sind geschlossen, und niemand hat drei in einer Reihe: Remis.",
      },
      winMatch: {
        task: "Drei Bretter in einer Reihe gewinnen die Partie. Du hast freie Wahl: Hol dir den Sieg.",
        praise: "Du hast die Partie gewonnen!",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) => `Das ist Brett ${board}. Such Brett ${wanted}.`,
      sendsElsewhere: ({ to, wanted }) =>
        `Dieses Feld schickt O auf Brett ${to}, nicht auf ${wanted}.`,
      noLine: "Das ergibt keine drei in einer Reihe.",
      noBlock: ({ board }) => `O könnte die Reihe auf Brett ${board} noch vollenden.`,
      givesBoard: ({ board }) => `Das schickt O auf Brett ${board}, und O gewinnt es.`,
      givesFreeMove: ({ board }) => `Brett ${board} ist geschlossen, also hätte O freie Wahl.`,
      noMatchLine: ({ board }) =>
        `Das gewinnt Brett ${board}, aber keine drei Bretter in einer Reihe.`,
    },
  },

  puzzles: {
    title: "Rätsel",
    daily: "Rätsel des Tages",
    winIn: (moves) => count(moves, { one: "Sieg in # Zug", other: "Sieg in # Zügen" }),
    winInAtLeast: (moves) => `Sieg in ${moves} oder mehr`,
    solvedCount: (solved, total) => `${solved} von ${total} gelöst`,
    mistakes: "Meine Fehler",
    noMistakes: "Spiel eine Partie, dann werden deine Fehler hier zu Rätseln.",
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gewinnt in # Zug`, other: `${mark} gewinnt in # Zügen` }),
    improve: (mark) => `Was ist besser für ${mark}?`,
    youPlayed: (move) => `In der Partie kam ${move}.`,
    keepGoing: "Richtig. Weiter so.",
    checking: "Dein Zug wird geprüft",
    slower: "Das gewinnt auch",
    quicker: "Es geht noch schneller. Findest du den Weg?",
    better: "Besser, und es geht noch mehr",
    findTheBest: "Findest du den besten Zug?",
    wrong: "Der ist es nicht",
    solved: "Gelöst!",
    improved: "Das ist ein besserer Zug.",
    lastOne: "Das war das letzte Rätsel.",
    skip: "Auslassen",
    backToReview: "Zum Rückblick",
  },
};
