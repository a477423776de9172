// German, model-translated. The glossary is in ../common/de.ts.

import type { LiveCatalogue } from "./en";

export const de: LiveCatalogue = {
  live: {
    live: "Live",
    way: "So spielt ihr",
    byLinks: "Ein Link pro Zug",
    aboutLinks: "Du schickst jeden Zug selbst, in eurem Chat.",
    consent:
      "Die Züge laufen über einen Server. Er sieht deine Internetadresse, kann aber weder Namen noch Züge lesen.",
    length: "Länge",
    full: "Ganze Partie",
    invite: "Einladen",
    oneLink: "Dein Gegner öffnet den Link und tritt bei.",
    leftOut: "Diese Version der App kann nicht live spielen.",

    invites: (name, mark) => `${name} lädt dich zu einer Live-Partie ein. Du spielst ${mark}.`,
    invitesQuick: (name, mark) =>
      `${name} lädt dich live zu einer schnellen Partie ein. Du spielst ${mark}.`,
    taken: (name) => `${name} hat schon einen Gegner. Du kannst zusehen.`,
    join: "Beitreten",
    watch: "Zusehen",

    phases: {
      restored: "Aus einer Sicherung",
      watching: "Du siehst zu",
      inviting: "Noch ist niemand da",
      joining: "Du trittst bei",
      forked: "Zwei Versionen",
      playing: "Dein Gegner ist dran",
    },
    joining: "Es geht los, sobald dein Gegner die App offen hat.",
    restored: "Spiel nur weiter, wenn du auf dem anderen Gerät aufgehört hast.",
    goOn: "Hier weiterspielen",

    sending: "Noch nicht gesendet.",
    sent: "Dein Zug ist gesendet.",
    resigned: "Es zählt, sobald die App deines Gegners es weiß.",
    troubles: {
      unreachable: "Keine Verbindung. Neuer Versuch folgt.",
      busy: "Der Server ist ausgelastet. Neuer Versuch folgt.",
    },
    overdue: "Dein Gegner hat es vielleicht verpasst. Schick den Link.",

    offerDraw: "Remis bieten",
    offerQuestion: "Remis bieten?",
    offerWarning: "Dein Gegner kann bis zu seinem nächsten Zug annehmen.",
    drawOffered: "Du hast Remis geboten.",
    acceptDraw: "Remis annehmen",
    acceptQuestion: "Remis annehmen?",
    rematchAsked: "Du hast um Revanche gebeten.",

    forked: "Eure Züge stimmen nicht überein.",
    compare: "Vergleichen",
    fork: "Eine Seite hat zweimal gezogen, vielleicht auf zwei Geräten. Es geht weiter, wenn einer von euch die Version des anderen nimmt.",
    takeTheirs: "Die andere nehmen",

    removeOpen: "Du kannst nie mehr zu ihr zurück, und dein Gegner erfährt es nicht.",
    removeWatched: "Du siehst nicht mehr zu.",
  },
};
