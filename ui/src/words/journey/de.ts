// German, model-translated. The glossary is in ../common/de.ts.

import type { JourneyCatalogue } from "./en";

export const de: JourneyCatalogue = {
  characters: {
    beginner: {
      name: "Pip",
      lines: {
        start: "Bin ich dran? Oder du?",
        won: "Gewonnen? Gewonnen!",
        lost: "Oh, wie hast du das gemacht?",
        drew: "Wir sind beide gewachsen!",
      },
    },
    easy: {
      name: "Bruno",
      lines: {
        start: "Mmh, neun Bretter. Wohin schicke ich dich?",
        won: "Das war lecker. Noch eine?",
        lost: "Ich war zu gierig.",
        drew: "Teilen wir den Honig.",
      },
    },
    medium: {
      name: "Kiko",
      lines: {
        start: "Pass auf, wohin du trittst.",
        won: "Meine Falle ist zugeschnappt.",
        lost: "Du hast mich durchschaut.",
        drew: "Keiner ist hereingefallen.",
      },
    },
    hard: {
      name: "Toro",
      lines: {
        start: "Ich komme!",
        won: "Volle Kraft voraus!",
        lost: "Das habe ich nicht kommen sehen.",
        drew: "Du hast standgehalten.",
      },
    },
    expert: {
      name: "Luna",
      lines: {
        start: "Lass dir Zeit. Ich tue es auch.",
        won: "Geduld zahlt sich aus.",
        lost: "Wie weise von dir.",
        drew: "Eine kluge Partie.",
      },
    },
    master: {
      name: "Rex",
      lines: {
        start: "Willkommen an meinem Hof.",
        won: "Gut gekämpft. Komm wieder.",
        lost: "Die Krone gehört dir.",
        drew: "Du bist mir ebenbürtig.",
      },
    },
    matchMe: {
      name: "Echo",
      lines: {
        start: "Ich spiele genau wie du.",
        won: "Gute Partie. Noch eine?",
        lost: "Du wirst stärker.",
        drew: "Ein perfektes Echo.",
      },
    },
  },

  rivals: {
    beginner: {
      title: "Spross Pip",
      habit: "Schickt dich oft auf ein Brett, das du gewinnen kannst.",
      advice: "Wenn du ein Brett gewinnen kannst, gewinne es.",
      look: "Wiese",
    },
    easy: {
      title: "Bär Bruno",
      habit: "Schenkt dir oft die freie Wahl.",
      advice: "Setze auf vielen Brettern zwei in eine Reihe. Gewinne eines bei jeder freien Wahl.",
      look: "Honig",
    },
    medium: {
      title: "Füchsin Kiko",
      habit: "Liebt zwei in einer Reihe, auch wenn ein anderer Zug besser ist.",
      advice: "Hat Kiko ein Brett? Lass sie kein zweites in derselben Reihe gewinnen.",
      look: "Wald",
    },
    hard: {
      title: "Stier Toro",
      habit: "Vergisst oft, deine zwei in einer Reihe zu blocken.",
      advice: "Setze auf einem neuen Brett zwei in eine Reihe, außer ein Zug ist viel besser.",
      look: "Fluss",
    },
    expert: {
      title: "Eule Luna",
      habit: "Gönnt dir kein Brett, auch wenn sie es sollte.",
      advice: "Setze oft zwei in eine Reihe, außer sie gewinnt dadurch ein Brett.",
      look: "Abend",
    },
    master: {
      title: "König Rex",
      habit: "Hat keine Schwäche. Ein Remis bringt die Medaille.",
      advice: "Spiel sicher, und ziel auf ein Remis.",
      look: "Königlich",
    },
  },

  journey: {
    title: "Reise",
    continue: "Weiter",
    start: "Los geht’s",
    invitation: "Lerne es in einer Minute",
    chapter: (number, total) => `Kapitel ${number} von ${total}`,
    beat: (rival) => `Besiege ${rival}`,
    hold: (rival) => `Remis gegen ${rival}`,
    finished: "Du hast die Reise geschafft",
    next: "Dein nächster Schritt",
    passed: "geschafft",
    firstMinute: "Die erste Minute",
    rules: "Die Regeln",
    lesson: "Lektion",
    match: "Partie",
    challenge: "Aufgabe",
    warmingUp: (name) => `${name} wärmt sich auf`,
    inEarnest: (name) => `${name} macht Ernst`,
    atBest: (name) => `${name} gibt alles`,
    forMedal: "Um die Medaille",
    hasMedal: "Medaille gewonnen",
    medalOf: (name) => `Die Medaille von ${name}`,
    medalWaits: "Für die Medaille gewinne ohne Hilfe.",
    youBeat: (name) => `Sieg gegen ${name}!`,
    quote: (line) => `„${line}“`,
  },

  detours: {
    skip: "Gleich zur Medaille",
    fault: "Eine Lektion, die hilft",
    net: "Mit Fangnetz",
  },

  challenges: {
    oneMore: "Hol das letzte fehlende Brett",
    boardDown: "Gewinne mit einem Brett weniger",
    race: "Gewinne das Rennen ums letzte Brett",
    fightBack: "Fast verloren? Dreh die Partie",
    holdTheDraw: "Verlier nicht: Hol ein Remis",
  },

  firstMinute: {
    goal: "Drei Bretter in einer Reihe gewinnen!",
    send: "Dein Feld wählt das Brett des Gegners.",
    sent: "Das Feld des Gegners wählt dein Brett.",
    freeMove: "Brett geschlossen? Setze, wo du willst.",
    drawnBoard: "Ein volles Brett ohne Reihe gehört niemandem.",
  },

  looks: {
    first: "Papier",
    title: "Brettfarben",
    earned: (look) => `Neues Brett: ${look}`,
    tryIt: "Testen",
  },
};
