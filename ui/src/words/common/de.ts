// German, model-translated. Board: Brett; cell: Feld; match: Partie; send: schicken;
// free move: freie Wahl; draw: Remis; person: Person; guest: Gast; backup: Sicherung;
// restore: einspielen.

import { grammar } from "../grammar";
import type { CommonCatalogue } from "./en";

const { count } = grammar("de");

export const de: CommonCatalogue = {
  common: {
    back: "Zurück",
    menu: "Menü",
    close: "Schließen",
    cancel: "Abbrechen",
    next: "Weiter",
    done: "Fertig",
    tryAgain: "Noch mal",
    fullscreen: "Vollbild",
    exitFullscreen: "Vollbild beenden",
    you: "Du",
    cpu: "CPU",
    friend: "Gegner",
    online: "online",
    player: (which) => `Spieler ${which}`,
    versus: (first, second) => `${first} gegen ${second}`,
    versusCpu: (name, level) => `Gegen ${name}, ${level}`,
    practice: (level) => `Training, ${level}`,
    moveNumber: (number) => `Zug ${number}`,
    moves: (n) => count(n, { one: "# Zug", other: "# Züge" }),
    draws: (n) => count(n, { other: "# Remis" }),
    outOf: (done, total) => `${done} von ${total}`,
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# Sieg", other: "# Siege" }),
        count(draws, { other: "# Remis" }),
        count(losses, { one: "# Niederlage", other: "# Niederlagen" }),
      ].join(" · "),
  },

  levels: {
    beginner: { name: "Anfänger", suits: "Für Kinder und erste Partien" },
    easy: { name: "Leicht", suits: "Wenn du die Regeln kennst" },
    medium: { name: "Mittel", suits: "Wenn du vorausdenkst" },
    hard: { name: "Schwer", suits: "Wenn du oft spielst" },
    expert: { name: "Experte", suits: "Wenn du stark und genau spielst" },
    master: { name: "Meister", suits: "Volle Stärke, für Champions" },
  },

  opponents: {
    matchMe: { label: "Wie ich", detail: "Spielt so stark wie du und wächst mit dir" },
    anyStrength: "Freie Stärke",
    strength: (strength) => `Stärke ${strength}`,
    range: (min, max) => `${min} bis ${max}`,
    medal: "Medaille: ohne Hilfe besiegt",
  },

  rating: {
    title: "Deine Wertung",
    name: "Wertung",
    provisional: "vorläufige Wertung",
    inMonth: (change) => `${change} in 30 Tagen`,
    settling: "Sie wird mit jeder Partie gegen die CPU genauer.",
    meaning: "Sie zeigt, wie gut du gegen die CPU dieses Spiels spielst.",
    overTime: "Deine Wertung im Lauf der Zeit, von Anfang an",
    below: (value, level) => `${value}, unter „${level}“`,
    between: (value, lower, upper) => `${value}, zwischen „${lower}“ und „${upper}“`,
    above: (value, level) => `${value}, über „${level}“`,
    countsAsLoss: "Für deine Wertung zählt das als Niederlage.",
    restartWarning:
      "Die bisherigen Züge gehen verloren. Für deine Wertung zählt das als Niederlage.",
    show: "Meine Wertung zeigen",
    showDetail: "Echo spielt so stark wie du, auch wenn du sie verbirgst.",
  },

  rank: {
    level: (level) => `Level ${level}`,
    toNext: (n) =>
      count(n, { one: "# Punkt bis zum nächsten Level", other: "# Punkte bis zum nächsten Level" }),
    earned: (n) => count(n, { one: "+# Punkt", other: "+# Punkte" }),
    levelUp: "Neues Level!",
  },

  quick: {
    name: "Schnelle Partie",
    detail: "Beginnt mittendrin, niemand führt",
    dealt: "Die ersten Züge sind schon gespielt.",
  },
};
