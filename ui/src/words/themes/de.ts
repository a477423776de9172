// German. The glossary is in ../de.ts.

import type { ThemesCatalogue } from "./en";

export const de: ThemesCatalogue = {
  themes: {
    opening: {
      name: "Die Eröffnung",
      habit: "Du patzt oft in den ersten Zügen",
      teaching:
        "Ganz in der Mitte ist der beste erste Zug. Setz danach früh zwei in eine Reihe, und nimm ein Brett, wenn du kannst.",
      idea: "Am Anfang lohnt es sich meist, ein Brett zu nehmen.",
    },
    finishing: {
      name: "Den Sieg holen",
      habit: "Du übersiehst oft einen Sieg",
      teaching:
        "Hast du zwei Bretter in einer Reihe, gewinnt das dritte. Such einen Zug, der dich bei jeder Antwort dorthin bringt.",
      idea: "Keine Antwort hilft mehr: Der Sieg ist erzwungen.",
    },
    defence: {
      name: "Abwehr",
      habit: "Du lässt oft einen schnellen Sieg zu",
      teaching:
        "Finde das Brett, mit dem dein Gegner die Partie gewinnt. Nimm oder blockiere es, wenn du kannst, und halte ihn davon fern.",
      idea: "Gute Abwehr hält den Gegner vom Siegbrett fern.",
    },
    winningBoards: {
      name: "Bretter gewinnen",
      habit: "Du verpasst oft ein Brett",
      teaching:
        "Mit zwei in einer Reihe ist ein Brett fast gewonnen. Hol es dir, oder bring deinen Gegner dazu, dich dorthin zu schicken.",
      idea: "Zwei in einer Reihe gewinnen, sobald du dort ziehen darfst.",
    },
    blocking: {
      name: "Blocken",
      habit: "Du lässt oft eine Reihe offen",
      teaching:
        "Mit zwei in einer Reihe kann dein Gegner das Brett gewinnen. Wenn du dort bist, denk an das dritte Feld.",
      idea: "Ein Block nimmt das Feld, das der Reihe fehlt.",
    },
    badSend: {
      name: "Sicher schicken",
      habit: "Du verschenkst oft ein Brett",
      teaching:
        "Dein Feld bestimmt das nächste Brett deines Gegners. Schau erst dorthin, und schick ihn, wo nichts zu holen ist.",
      idea: "Wer sicher schickt, lässt nichts zu holen.",
    },
    freeMove: {
      name: "Freie Wahl",
      habit: "Du verschenkst oft die freie Wahl",
      teaching:
        "Wer auf ein geschlossenes Brett geschickt wird, darf überall ziehen. Verschenk das nicht, sondern hol es dir selbst.",
      idea: "Freie Wahl zu haben ist gut, sie zu geben teuer.",
    },
    safeCells: {
      name: "Sichere Felder",
      habit: "Du verbrauchst oft deine sicheren Felder",
      teaching:
        "Hast du zwei in einer Reihe, ist jedes Feld dorthin unsicher. Ohne sicheres Feld muss dein Gegner etwas verschenken.",
      idea: "Zwei in einer Reihe nehmen dem Gegner sichere Felder.",
    },
    noSafeMove: {
      name: "Kein sicherer Zug",
      habit: "Du übersiehst oft eine Falle",
      teaching:
        "Auf manchen Brettern verschenkt jedes freie Feld etwas. Schick deinen Gegner dorthin, und bleib selbst draußen.",
      idea: "In der Falle verschenkt jedes Feld etwas.",
    },
    boardsThatMatter: {
      name: "Wichtige Bretter",
      habit: "Du kämpfst oft um das falsche Brett",
      teaching:
        "Ein Brett hilft nur, wenn es zu einer Dreierreihe gehören kann. Kämpf um diese Bretter, und lass die anderen liegen.",
      idea: "Wichtig sind die Bretter, die eine Reihe bilden können.",
    },
    sacrifice: {
      name: "Das Opfer",
      habit: "Du verpasst oft einen guten Tausch",
      teaching:
        "Manchmal lohnt es sich, dem Gegner ein Brett zu lassen. Sein Siegfeld kann dich auf ein besseres schicken.",
      idea: "Ein Opfer gibt ein Brett für ein besseres.",
    },
    twoThreats: {
      name: "Zwei Drohungen",
      habit: "Du übersiehst oft zwei Drohungen",
      teaching:
        "Versuch, zwei Bretter zu haben, die dir jeweils die Partie gewinnen. Dich von beiden fernzuhalten ist sehr schwer.",
      idea: "Zwei Drohungen sind viel schwerer zu stoppen als eine.",
    },
    waiting: {
      name: "Abwarten",
      habit: "Du nimmst ein Brett oft zu früh",
      teaching:
        "Ein Brett, das du auf mehrere Arten gewinnst, kann warten. Solange es offen ist, gibt ein Zug dorthin keine freie Wahl.",
      idea: "Ein Brett, das warten kann, musst du noch nicht nehmen.",
    },
    savingDraw: {
      name: "Remis retten",
      habit: "Du vergibst oft ein Remis",
      teaching:
        "Wenn du nicht gewinnen kannst, stopp deinen Gegner. Verdirb seine letzte Reihe aus Brettern, dann ist es remis.",
      idea: "Wer keine Reihe mehr schafft, kann nicht gewinnen.",
    },
  },
};
