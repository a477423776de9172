// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("de");

export const de: MenuCatalogue = {
  menu: {
    resume: "Fortsetzen",
    playCpu: "Gegen die CPU",
    withSide: (facts, mark) => `${facts} · du bist ${mark}`,
    cpuOptions: "Stufe und Seite wählen",
    twoPlayer: "Zu zweit",
    onThisDevice: "Auf diesem Gerät",
    twoPlayerOptions: "Spieler und Optionen wählen",
    unfinished: "Du hast noch eine offene Partie",
    newMatch: "Neue Partie",
    replaces: "Eine neue Partie ersetzt sie.",
    pages: {
      links: "Mit Freunden",
      puzzles: "Rätsel",
      analyse: "Analyse",
      history: "Verlauf",
      statistics: "Statistik",
    },
    yourMove: "Du bist dran",
    news: {
      ready: (name) => `${name} ist bereit`,
      moved: (name) => `${name} hat gezogen`,
      offersDraw: (name) => `${name} bietet Remis`,
      ended: (name) => `Die Partie mit ${name} ist vorbei`,
      wantsRematch: (name) => `${name} will Revanche`,
    },
  },

  nextStep: {
    unfinished: "Spiel deine Partie weiter",
    startLesson: "Lektion starten",
    moment: "Ein Zug drehte deine letzte Partie",
    momentDetail: "Findest du den besseren Zug?",
    tryIt: "Probier es",
    practise: "Mit Rätseln üben",
    linkDetail: "Schick einen Link",
    links: (n) => count(n, { one: "# Partie", other: "# Partien" }),
  },

  dailies: {
    title: "Rätsel des Tages",
    three: "Leicht, mittel, schwer",
    solved: (solved, total) => `${solved} von ${total} gelöst`,
    easy: "Leicht",
    medium: "Mittel",
    hard: "Schwer",
    week: (days) => `Diese Woche: ${days} von 7 Tagen`,
    rule: "Löse jeden Tag eins. Eine volle Woche bringt einen Stempel.",
    stamps: (count) => `Stempel: ${count}`,
  },
};
