// German. The glossary is in ../de.ts.

import type { ThemesCatalogue } from "./en";

export const de: ThemesCatalogue = {
  themes: {
    opening: {
      name: "Die Eröffnung",
      habit: "Du patzt oft in den ersten Zügen",
      teaching:
        "Nimm am Anfang ein Brett, wenn du kannst. Dieser Zug gewinnt das mittlere und lässt dem Gegner nichts zu holen.",
    },
    finishing: {
      name: "Den Sieg holen",
      habit: "Du übersiehst oft einen Sieg",
      teaching:
        "Hast du zwei Bretter in einer Reihe, gewinnt das dritte. Such einen Zug, der dich bei jeder Antwort dorthin bringt.",
    },
    defence: {
      name: "Abwehr",
      habit: "Du lässt oft einen schnellen Sieg zu",
      teaching:
        "Finde das Brett, mit dem dein Gegner die Partie gewinnt. Nimm oder blockiere es, wenn du kannst, und halte ihn davon fern.",
    },
    winningBoards: {
      name: "Bretter gewinnen",
      habit: "Du verpasst oft ein Brett",
      teaching:
        "Mit zwei in einer Reihe ist ein Brett fast gewonnen. Hol es dir, oder bring deinen Gegner dazu, dich dorthin zu schicken.",
    },
    blocking: {
      name: "Blocken",
      habit: "Du lässt oft eine Reihe offen",
      teaching:
        "Mit zwei in einer Reihe kann dein Gegner das Brett gewinnen. Wenn du dort bist, denk an das dritte Feld.",
    },
    badSend: {
      name: "Sicher schicken",
      habit: "Du verschenkst oft ein Brett",
      teaching:
        "Dein Feld bestimmt das nächste Brett deines Gegners. Schau erst dorthin, und schick ihn, wo nichts zu holen ist.",
    },
    freeMove: {
      name: "Freie Wahl",
      habit: "Du verschenkst oft die freie Wahl",
      teaching:
        "Wer auf ein geschlossenes Brett geschickt wird, darf überall ziehen. Verschenk das nicht, sondern hol es dir selbst.",
    },
    safeCells: {
      name: "Sichere Felder",
      habit: "Du verbrauchst oft deine sicheren Felder",
      teaching:
        "Hast du zwei in einer Reihe, ist jedes Feld dorthin unsicher. Ohne sicheres Feld muss dein Gegner etwas verschenken.",
    },
    noSafeMove: {
      name: "Kein sicherer Zug",
      habit: "Du übersiehst oft eine Falle",
      teaching:
        "Auf manchen Brettern verschenkt jedes freie Feld etwas. Schick deinen Gegner dorthin, und bleib selbst draußen.",
    },
    boardsThatMatter: {
      name: "Wichtige Bretter",
      habit: "Du kämpfst oft um das falsche Brett",
      teaching:
        "Ein Brett hilft nur, wenn es zu einer Dreierreihe gehören kann. Kämpf um diese Bretter, und lass die anderen liegen.",
    },
    sacrifice: {
      name: "Das Opfer",
      habit: "Du verpasst oft einen guten Tausch",
      teaching:
        "Manchmal lohnt es sich, dem Gegner ein Brett zu lassen. Sein Siegfeld kann dich auf ein besseres schicken.",
    },
    twoThreats: {
      name: "Zwei Drohungen",
      habit: "Du übersiehst oft zwei Drohungen",
      teaching:
        "Versuch, zwei Bretter zu haben, die dir jeweils die Partie gewinnen. Dich von beiden fernzuhalten ist sehr schwer.",
    },
    waiting: {
      name: "Abwarten",
      habit: "Du nimmst ein Brett oft zu früh",
      teaching:
        "Ein Brett, das du auf mehrere Arten gewinnst, kann warten. Solange es offen ist, gibt ein Zug dorthin keine freie Wahl.",
    },
    savingDraw: {
      name: "Remis retten",
      habit: "Du vergibst oft ein Remis",
      teaching:
        "Wenn du nicht gewinnen kannst, stopp deinen Gegner. Verdirb seine letzte Reihe aus Brettern, dann ist es remis.",
    },
  },
};
