// German, model-translated. The glossary is in ../common/de.ts.

import type { GuideCatalogue } from "./en";

export const de: GuideCatalogue = {
  guide: {
    title: "Anleitung",
    rules: "Regeln",
    tips: "Strategie",
    notation:
      "Ein Zug wie 5-3 bedeutet Brett 5, Feld 3. Beide zählt man von 1 bis 9, von oben links nach unten rechts.",
    topics: {
      send: {
        title: "Dein Feld bestimmt das nächste Brett",
        text: "X beginnt irgendwo. Setzt du dann auf ein Feld oben links, muss dein Gegner auf das Brett oben links, und so weiter.",
      },
      board: {
        title: "Drei in einer Reihe gewinnen ein Brett",
        text: "Ein gewonnenes oder volles Brett ist geschlossen. Ein volles ohne Reihe ist remis und zählt für niemanden.",
      },
      free: {
        title: "Brett geschlossen, freie Wahl",
        text: "Wirst du auf ein geschlossenes Brett geschickt, darfst du auf jedem offenen spielen.",
      },
      win: {
        title: "Drei Bretter in einer Reihe siegen",
        text: "Sind alle Bretter ohne Reihe geschlossen, endet die Partie remis, egal wer mehr Bretter hat.",
      },
      plan: {
        title: "Plane, wohin du schickst",
        text: "Jeder Zug tut zweierlei. Wähle das Brett, das dein Gegner bekommt, nicht nur das Feld, das du willst.",
      },
      beyond: {
        title: "Schau über das Brett hinaus",
        text: "Bevor du ein Brett gewinnst, schau, was derselbe Zug verschenkt. Der Tausch lohnt sich, wenn deines wichtiger ist.",
      },
      closed: {
        title: "Achte auf geschlossene Bretter",
        text: "Ein Feld, das auf ein geschlossenes Brett zeigt, gibt deinem Gegner freie Wahl. Wer gut spielt, nutzt das aus.",
      },
      line: {
        title: "Bau an einer Reihe",
        text: "Bretter zählen nur in einer Reihe. Die Mitte liegt auf vier Reihen, eine Ecke auf drei, ein Rand auf zwei.",
      },
      guard: {
        title: "Achte auf Gefahr",
        text: "Bevor du deinen Gegner auf ein Brett schickst, prüfe, ob er dort zwei in einer Reihe hat.",
      },
      indicator: {
        title: "Achte auf den Rahmen",
        text: "Ein durchgehender Rahmen zeigt, wo du spielen musst. Halte ein Feld gedrückt oder zeig darauf: Ein gestrichelter zeigt, wohin es schickt.",
      },
    },
  },
};
