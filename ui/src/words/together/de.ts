// German, model-translated. The glossary is in ../common/de.ts.

import type { TogetherCatalogue } from "./en";

export const de: TogetherCatalogue = {
  net: {
    name: "Fangnetz",
    detail: "Warnt dich vor einem großen Fehler.",
    careful: {
      match: (name) => `Vorsicht: ${name} gewinnt dann`,
      board: (name) => `Vorsicht: ${name} holt ein Brett`,
      freeMove: (name) => `Vorsicht: ${name} hätte freie Wahl`,
      chances: () => "Vorsicht: Schau genau hin",
    },
    choose: "Wähle ein anderes Feld, oder tippe noch mal zum Setzen.",
    answer: (name, board, place) => `${name} würde auf Brett ${board} antworten, ${place}.`,
    offer: (name) => `Ein Fangnetz würde ${name} vor großen Fehlern warnen.`,
    outgrown: (name) => `${name} braucht das Fangnetz nicht mehr!`,
    youOutgrew: "Du brauchst das Fangnetz nicht mehr!",
    had: "mit Fangnetz",
  },

  series: {
    name: "Serie",
    single: "Eine Partie",
    firstTo: (wins) => `Bis ${wins} Siege`,
    won: (wins, needed) => `${wins} von ${needed} Siegen in der Serie`,
    next: "Nächste Partie",
    winner: (name) => `${name} gewinnt die Serie!`,
  },

  tournament: {
    title: "Turnier",
    about: (fewest, most) => `${fewest} bis ${most} Spieler. Jeder gegen jeden.`,
    invitation: "Für drei oder mehr Spieler",
    guest: "Gast hinzufügen",
    add: (name) => `${name} hinzufügen`,
    remove: (name) => `${name} entfernen`,
    netFor: (name) => `Fangnetz für ${name}`,
    quick: "Schnelle Partien",
    quickDetail: "Jede beginnt mittendrin, und niemand führt.",
    begin: "Turnier starten",
    match: (number, total) => `Partie ${number} von ${total}`,
    against: "vs",
    play: "Partie starten",
    standings: "Tabelle",
    columns: { player: "Spieler", played: "Partien", boards: "Bretter", points: "Punkte" },
    scoring: "Ein Sieg bringt 1 Punkt, ein Remis ½. Bei Gleichstand zählen die gewonnenen Bretter.",
    leader: "in Führung",
    left: "ausgestiegen",
    finished: "Beendet",
    winner: (name) => `${name} gewinnt das Turnier!`,
    winners: (names) => `${names} teilen sich den Sieg!`,
    another: "Neues Turnier",
    more: "Aussteigen oder Turnier beenden",
    leave: (name) => `${name} steigt aus`,
    leaveQuestion: (name) => `Steigt ${name} aus?`,
    leaveWarning: "Jede noch offene Partie geht an den Gegner.",
    leaveVerb: "Aussteigen",
    end: "Turnier beenden",
    endQuestion: "Turnier beenden?",
    endWarning:
      "Die Tabelle und eine laufende Partie gehen verloren. Beendete Partien bleiben im Verlauf.",
  },
};
