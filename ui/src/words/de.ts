// German. Board: Brett; cell: Feld; match: Partie; send: schicken; free move: freie Wahl;
// draw: Remis.

import type { Catalogue } from "./en";
import { grammar } from "./grammar";

const { count, and } = grammar("de");

export const de: Catalogue = {
  common: {
    back: "Zurück",
    menu: "Menü",
    close: "Schließen",
    cancel: "Abbrechen",
    next: "Weiter",
    done: "Fertig",
    tryAgain: "Noch mal",
    you: "Du",
    cpu: "CPU",
    player: (which) => `Spieler ${which}`,
    versus: (first, second) => `${first} gegen ${second}`,
    versusCpu: (name, level) => `Gegen ${name}, ${level}`,
    practice: (level) => `Training, ${level}`,
    moveNumber: (number) => `Zug ${number}`,
    moves: (n) => count(n, { one: "# Zug", other: "# Züge" }),
    outOf: (done, total) => `${done} von ${total}`,
  },

  levels: {
    beginner: { name: "Anfänger", suits: "Für Kinder und erste Partien" },
    easy: { name: "Leicht", suits: "Wenn du die Regeln kennst" },
    medium: { name: "Mittel", suits: "Wenn du planst, wohin du schickst" },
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
    settling: "Sie festigt sich mit weiteren Partien gegen die CPU.",
    meaning: "Sie vergleicht dich nur mit den CPU-Stufen dieses Spiels.",
    overTime: "Deine Wertung im Lauf der Zeit, von Anfang an",
    below: (value, level) => `${value}, unter „${level}“`,
    between: (value, lower, upper) => `${value}, zwischen „${lower}“ und „${upper}“`,
    above: (value, level) => `${value}, über „${level}“`,
    countsAsLoss: "Für deine Wertung zählt das als Niederlage.",
    restartWarning:
      "Die bisherigen Züge gehen verloren. Für deine Wertung zählt das als Niederlage.",
    show: "Meine Wertung zeigen",
    showDetail: "Auch verborgen steuert sie „Wie ich“.",
  },

  rank: {
    level: (level) => `Level ${level}`,
    toNext: (n) =>
      count(n, { one: "# Punkt bis zum nächsten Level", other: "# Punkte bis zum nächsten Level" }),
    earned: (n) => count(n, { one: "+# Punkt", other: "+# Punkte" }),
    levelUp: "Neues Level!",
  },

  menu: {
    resume: "Fortsetzen",
    playCpu: "Gegen die CPU",
    cpuSetup: (level, mark) => `${level} · du bist ${mark}`,
    cpuOptions: "Stufe und Seite wählen",
    twoPlayer: "Zu zweit",
    onThisDevice: "Auf diesem Gerät",
    twoPlayerOptions: "Namen und Sitzordnung",
    unfinished: "Du hast noch eine offene Partie",
    newMatch: "Neue Partie",
    replaces: "Eine neue Partie ersetzt sie.",
  },

  board: {
    name: "Spielbrett",
    instructions:
      "Mit den Pfeiltasten wählen, mit Enter setzen. Das Fragezeichen zeigt alle Tasten.",
    places: [
      "oben links",
      "oben mittig",
      "oben rechts",
      "links mittig",
      "in der Mitte",
      "rechts mittig",
      "unten links",
      "unten mittig",
      "unten rechts",
    ],
    cell: (board, place, facts) => [`Brett ${board}`, place, ...facts].join(", "),
    empty: "leer",
    sends: (mark, board) => `schickt ${mark} auf Brett ${board}`,
    frees: (mark) => `gibt ${mark} freie Wahl`,
    ends: "beendet die Partie",
    lastMove: "letzter Zug",
    suggested: "empfohlener Zug",
    open: (board) => `Brett ${board} ist offen.`,
    won: (board, mark) => `Brett ${board} gehört ${mark}.`,
    drawn: (board) => `Brett ${board} ist remis.`,
    played: (mark, board, place) => `${mark} hat auf Brett ${board} ${place} gesetzt.`,
    noMoves: "Es wurde noch kein Zug gespielt.",
    undone: "Zug zurückgenommen.",
    suggestion: (board, place) => `Tipp: Brett ${board}, ${place}.`,
  },

  match: {
    title: "Partie",
    undo: "Zug zurück",
    hint: "Tipp",
    restart: "Neustart",
    pause: "Pause",
    paused: "Pausiert",
    resume: "Fortsetzen",
    fullscreen: "Vollbild",
    exitFullscreen: "Vollbild beenden",
    restartQuestion: "Partie neu starten?",
    restartWarning: "Die bisherigen Züge gehen verloren, und die Partie zählt nicht.",
    boards: (n) => count(n, { one: "Brett", other: "Bretter" }),
    yourTurn: "Am Zug",
    waiting: "Wartet",
    winner: "Sieg",
    pairScore: (wins, losses) => `Stand ${wins}:${losses}`,
    playIn: (board) => `Spiel auf Brett ${board}`,
    playAnywhere: "Spiel, wo du willst",
    playInLit: "Spiel, wo es leuchtet",
    notThere: "Dort darfst du nicht spielen.",
    toPlayIn: (mark, board) => `${mark} ist auf Brett ${board} am Zug.`,
    toPlayAnywhere: (mark) => `${mark} ist am Zug und hat freie Wahl.`,
    opening: "Dein Feld bestimmt das Brett deines Gegners.",
    sentBy: (mark, place) => `${mark} hat das Feld ${place} gewählt.`,
    sentToClosed: (board) => `Brett ${board} ist geschlossen: freie Wahl.`,
    freeMove: "Du hast freie Wahl.",
    sends: (mark, board) => `Das schickt ${mark} auf Brett ${board}.`,
    sendsToDashed: (mark) => `Das schickt ${mark} auf das gestrichelte Brett.`,
    frees: (mark) => `Das gibt ${mark} freie Wahl.`,
    ends: "Dieser Zug beendet die Partie.",
    tapAgain: "Zum Setzen noch mal tippen.",
    thinking: (name) => `${name} denkt nach`,
    findingHint: "Der beste Zug wird gesucht",
    hintAgain: "Drück noch mal auf Tipp, um den Zug zu sehen.",
    players: "Spieler",
    resign: "Aufgeben",
    resignQuestion: (name) => `Gibt ${name} auf?`,
    resignWarning: (winner) => `Die Partie endet, und ${winner} gewinnt.`,
    resignToCpuQuestion: "Partie aufgeben?",
    agreeDraw: "Remis vereinbaren",
    drawQuestion: "Wollt ihr beide ein Remis?",
    drawWarning: "Die Partie endet, und niemand gewinnt.",
    noLineLeft: "Keine Reihe mehr",
    callDraw: "Remis geben",
    draws: (n) => count(n, { other: "# Remis" }),
    timeLeft: "Restzeit",
    lowOnTime: (mark) => `${mark} hat nur noch wenig Zeit.`,
  },

  result: {
    youWin: "Du gewinnst!",
    wins: (name) => `${name} gewinnt!`,
    draw: "Remis",
    line: (boards) => `Die Bretter ${and(boards)} bilden eine Reihe.`,
    noLine: "Alle Bretter sind geschlossen, und niemand hat eine Reihe.",
    onlyALineWins: "Niemand hat eine Reihe. Mehr Bretter allein gewinnen nicht.",
    noLineLeft: "Niemand konnte mehr eine Reihe bilden.",
    agreed: "Beide waren sich einig.",
    resigned: (name) => `${name} hat aufgegeben.`,
    youResigned: "Du hast aufgegeben.",
    outOfTime: (name) => `${name} hat keine Zeit mehr.`,
    outOfTimeDrawn: (name) =>
      `${name} hat keine Zeit mehr, aber der Gegner hatte keine Reihe mehr offen.`,
    causes: {
      line: "Drei Bretter in einer Reihe",
      allClosed: "Alle Bretter geschlossen",
      noLineLeft: "Keine Reihe mehr möglich",
      agreement: "Durch Einigung",
      resignation: "Durch Aufgabe",
      time: "Zeit abgelaufen",
    },
    playAgain: "Noch mal",
    rematch: "Revanche",
    review: "Rückblick",
    points: "Punkte",
    tryLevel: (level) => `Stufe ${level}`,
    winningRun: (level) => `Du gewinnst ständig. Bereit für „${level}“?`,
    losingRun: (level) => `Harte Serie. „${level}“ macht vielleicht mehr Spaß.`,
  },

  illegal: {
    gameOver: "Die Partie ist vorbei.",
    wrongBoard: ({ required }) => `Du musst auf Brett ${required} spielen.`,
    boardClosed: ({ board }) => `Brett ${board} ist geschlossen.`,
    cellTaken: "Das Feld ist besetzt.",
  },

  refusals: {
    outdated: "Die Stellung hat sich gerade geändert. Versuch es noch mal.",
    notYourTurn: "Warte, bis du am Zug bist.",
    paused: "Die Partie ist pausiert.",
    nothingToUndo: "Es gibt nichts zurückzunehmen.",
    helpOff: "Tipps und Zurücknehmen sind ausgeschaltet.",
    notAvailable: "Das geht gerade nicht.",
    busy: "Es wird noch gespeichert. Versuch es gleich noch mal.",
    filesOutOfReach:
      "Nicht alle gespeicherten Dateien lassen sich öffnen, darum wurde nichts geändert. Starte die App neu und versuch es noch mal.",
    noRoom:
      "Das ließ sich nicht speichern, darum wurde nichts geändert. Vielleicht ist das Gerät voll.",
    nameTooLong: ({ limit }) => `Ein Name darf bis zu ${limit} Zeichen haben.`,
    nameTaken: "Diesen Namen hat hier schon jemand.",
    nameMissing: "Gib einen Namen ein.",
    tooManyPeople: ({ limit }) => `Bis zu ${limit} Personen können sich dieses Gerät teilen.`,
    tooManyLines: ({ limit }) => `Bis zu ${limit} Varianten sind möglich. Lösche zuerst eine.`,
    tooManyLinks: ({ limit }) =>
      `Bis zu ${limit} Partien mit Freunden können offen sein. Beende oder entferne zuerst eine.`,
  },

  badBackups: {
    cut: "Diese Sicherung ist unvollständig. Kopiere sie oder lade sie noch einmal herunter.",
    foreign: "Diese Datei ist keine Sicherung dieses Spiels.",
    newer:
      "Diese Sicherung stammt aus einer neueren Version. Aktualisiere die App, um sie zu öffnen.",
    damaged: "Diese Sicherung ist beschädigt.",
    tooLarge: ({ limitMib }) => `Diese Datei ist zu groß: Die Grenze liegt bei ${limitMib} MiB.`,
    notUtf8:
      "Diese Sicherung wurde in einer anderen Textkodierung neu gespeichert. Nimm die Originaldatei.",
  },

  guide: {
    title: "Anleitung",
    summary: "Die Regeln und sechs Strategietipps",
    rules: "Die Regeln",
    tips: "Strategie",
    notation:
      "Ein Zug wie 5-3 bedeutet Brett 5, Feld 3. Beide sind in Leserichtung von 1 bis 9 nummeriert.",
    topics: {
      send: {
        title: "Dein Feld bestimmt das nächste Brett",
        text: "X beginnt irgendwo. Danach bestimmt dein Feld, auf welchem Brett dein Gegner spielen muss.",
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
        title: "Erkenne Drohungen",
        text: "Bevor du deinen Gegner auf ein Brett schickst, prüfe, ob er dort zwei in einer Reihe hat.",
      },
      indicator: {
        title: "Achte auf den Rahmen",
        text: "Ein durchgehender Rahmen zeigt, wo du spielen musst. Halte ein Feld gedrückt oder zeig darauf: Ein gestrichelter zeigt, wohin es schickt.",
      },
    },
  },

  statistics: {
    title: "Statistik",
    empty: "Beende eine Partie, dann stehen hier deine Ergebnisse.",
    againstCpu: "Gegen die CPU",
    wins: "Siege",
    draws: "Remis",
    losses: "Verloren",
    streak: "Siegesserie",
    bestStreak: "Beste Serie",
    withHelp: "Siege mit Hilfe",
    recent: "Letzte Ergebnisse",
    byLevel: "Nach Stufe",
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# Sieg", other: "# Siege" }),
        count(draws, { other: "# Remis" }),
        count(losses, { one: "# Niederlage", other: "# Niederlagen" }),
      ].join(" · "),
    levelDetail: (best, withHelp) => `Beste Serie: ${best} · Mit Hilfe: ${withHelp}`,
    notPlayed: "Noch nicht gespielt",
    twoPlayer: "Zu zweit",
    winsOf: (mark) => `Siege für ${mark}`,
    reset: "Löschen",
    resetAll: "Statistik löschen",
    resetQuestion: "Die ganze Statistik löschen?",
    resetWarning:
      "Ergebnisse, Serien, Punktestände und dein Level beginnen von vorn. Der Verlauf bleibt erhalten.",
    results: { win: "Sieg", draw: "Remis", loss: "Niederlage" },
  },

  history: {
    title: "Verlauf",
    empty: "Beendete Partien erscheinen hier, bereit für den Rückblick.",
    newer: "Neuere",
    older: "Ältere",
    withHint: "mit Tipp",
    withUndo: "mit Zurücknehmen",
    withBoth: "mit Tipp und Zurücknehmen",
  },

  sharing: {
    copy: "Kopieren",
    copyTitle: "Diese Partie kopieren",
    formats: {
      game: "Partie kopieren",
      position: "Stellung kopieren",
      link: "Link kopieren",
      utttAi: "uttt.ai-Link kopieren",
    },
    copied: "Kopiert.",
    notCopied: "Kein Zugriff auf die Zwischenablage. Markiere den Text und kopiere ihn.",
    pasteTitle: "Partie einfügen",
    pasteLabel: "Züge, eine Stellung oder ein Link",
    paste: "Einfügen",
    share: "Teilen",
    notPasted: "Kein Zugriff auf die Zwischenablage. Füge den Text selbst in das Feld ein.",
    nothingToPaste: "In der Zwischenablage ist kein Text.",
    reading: ({ text, notation, line }) => `${text} (${notation}, Zeile ${line})`,
    ambiguous: (first, second) =>
      `Das können zwei verschiedene Partien sein: ${first} oder ${second}.`,
    badMove: (number, move, why) => `Zug ${number}, ${move}: ${why}`,
    hadToPlay: (mark, board) => `${mark} musste auf Brett ${board} spielen.`,
    outOfTurn: (mark) => `${mark} war am Zug.`,
    impossible: (why) => `Diese Stellung ist unmöglich. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `Das ist zu lang: Die Grenze liegt bei ${limitKib} KiB.`,
      cutShort: ({ line }) => `Zeile ${line}: Die Partie wurde hier vielleicht abgeschnitten.`,
      doubtful: ({ line, text }) =>
        `Zeile ${line}: „${text}“ könnte ein Datum, ein Spielstand oder ein zurückgenommener Zug sein.`,
      illegalVariation: ({ line, played }) =>
        `Zeile ${line}: ${played} kann in seiner Variante nicht gespielt werden.`,
      otherNotation: ({ line, text }) =>
        `Zeile ${line}: „${text}“ sieht nach Zügen in einer unbekannten Notation aus.`,
      missingMoves: ({ line, number }) => `Zeile ${line}: Vor Nummer ${number} fehlen Züge.`,
      damagedLink:
        "Der Link wurde abgeschnitten oder verändert. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.",
      newerLink:
        "Der Link stammt aus einer neueren Version. Aktualisiere die App, um ihn zu öffnen.",
      nothingFound:
        "Keine Partie gefunden. Versuch es mit Zügen wie 5-5 5-1, einer Stellung oder einem Link.",
      unreadable: ({ line, text }) =>
        `Zeile ${line}: „${text}“ ist weder Zug noch Tag, Stellung oder Link.`,
      wrongResult: "Das angegebene Ergebnis passt nicht zu den Zügen.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X hat ${x} und O hat ${o}, aber X braucht so viele Zeichen wie O oder eins mehr.`,
      wrongTurn: ({ expected }) => `Den Zeichen nach ist ${expected.toUpperCase()} am Zug.`,
      twoBoardWinners: ({ board }) => `Beide haben eine Reihe auf Brett ${board}.`,
      playAfterBoardWon: ({ board }) =>
        `Auf Brett ${board} wurde gespielt, als es schon gewonnen war.`,
      twoWinners: "Beide haben eine Reihe aus Brettern.",
      playAfterEnd: ({ winner }) =>
        `Nach dem Sieg von ${winner.toUpperCase()} wurde weitergespielt.`,
      forcedBoardClosed: ({ board }) => `Brett ${board} wäre dran, ist aber geschlossen.`,
      noLastMove: ({ player }) => `Kein letzter Zug von ${player.toUpperCase()} führt zu ihr.`,
      wrongBoardState: ({ board }) =>
        `Der Zustand von Brett ${board} passt nicht zu seinen Feldern.`,
      wrongResult: "Das angegebene Ergebnis passt nicht zu den Brettern.",
    },
  },

  settings: {
    title: "Einstellungen",
    opponent: "Stufe und Seite",
    level: "CPU-Stufe",
    side: "Deine Seite",
    sides: { x: "X, zuerst", o: "O, danach", turns: "Im Wechsel" },
    nameOf: (number) => `Name von Spieler ${number}`,
    seating: "Sitzordnung",
    seatings: { sideBySide: "Seite an Seite", faceToFace: "Gegenüber" },
    help: "Tipps und Zurücknehmen",
    whoIs: (number) => `Wer ist Spieler ${number}`,
    correctName: "Namen korrigieren",
    guest: "Gast",
    starts: (name) => `${name} beginnt, mit X.`,
    clocks: "Uhren",
    clocksDetail: "Für neue Partien. Wessen Zeit abläuft, verliert.",
    paces: {
      off: "Aus",
      quick: "Schnell",
      steady: "Normal",
      relaxed: "Gemütlich",
      custom: "Für jeden eine eigene Zeit",
    },
    timeOf: (name) => `Zeit für ${name}`,
    increment: "Zuschlag nach jedem Zug",
    resetScore: "Stand löschen",
    resetScoreQuestion: "Stand löschen?",
    resetScoreWarning: "Der Punktestand dieser beiden geht auf 0–0 zurück.",
    controls: "Steuerung",
    confirmMoves: "Züge bestätigen",
    confirmMovesDetail: "Einmal tippen zeigt den Zug, noch mal tippen setzt ihn.",
    haptics: "Vibration",
    sound: "Ton",
    effects: "Soundeffekte",
    effectsVolume: "Effektlautstärke",
    music: "Musik",
    musicVolume: "Musiklautstärke",
    appearance: "Darstellung",
    lightOrDark: "Design",
    appearances: { system: "System", light: "Hell", dark: "Dunkel" },
    language: "Sprache",
    systemLanguage: "Wie das System",
  },

  shortcuts: {
    title: "Tastenkürzel",
    keys: { enter: "Enter", space: "Leertaste", shift: "Umschalt", escape: "Esc" },
    move: "Auf dem Brett bewegen",
    play: "Auf das Feld setzen",
    cell: "Zu diesem Feld",
    board: "Zu diesem Brett",
    lastMove: "Letzten Zug vorlesen",
    bigBoard: "Großes Brett vorlesen",
    hint: "Tipp holen",
    undo: "Zug zurücknehmen",
    back: "Pause oder zurück",
    list: "Diese Liste zeigen",
  },

  notices: {
    dismiss: "Schließen",
    recovered: {
      save: "Dein Spielstand war beschädigt und wurde aus der vorigen Kopie wiederhergestellt. Die letzte Änderung fehlt vielleicht.",
      history:
        "Dein Verlauf war beschädigt und wurde aus der vorigen Kopie wiederhergestellt. Die letzte Partie fehlt vielleicht.",
      unfinished:
        "Eine offene Partie oder eine Analyse war beschädigt und wurde aus der vorigen Kopie wiederhergestellt. Der letzte Zug fehlt vielleicht.",
    },
    startedAfresh: {
      save: "Dein Spielstand war beschädigt und nicht zu retten. Er wurde beiseitegelegt und ein neuer begonnen.",
      history:
        "Dein Verlauf war beschädigt und nicht zu retten. Er wurde beiseitegelegt und ein neuer begonnen.",
      unfinished:
        "Eine offene Partie oder eine Analyse war beschädigt und nicht zu retten. Sie wurde beiseitegelegt.",
    },
    tooNew:
      "Dein Spielstand stammt aus einer neueren Version und bleibt unverändert. Bis du die App aktualisierst, wird nichts gespeichert.",
    unreadable: {
      save: "Dein Spielstand ließ sich nicht öffnen und bleibt unverändert. Bis du die App neu startest, wird nichts gespeichert.",
      history:
        "Dein Verlauf ließ sich nicht öffnen und bleibt unverändert. Bis du die App neu startest, werden Ergebnisse vielleicht nicht gespeichert.",
      unfinished:
        "Eine offene Partie oder eine Analyse ließ sich nicht öffnen und bleibt unverändert. Starte die App neu, um es noch mal zu versuchen.",
    },
    notSaved:
      "Speichern fehlgeschlagen: Vielleicht ist das Gerät voll. Du kannst weiterspielen; ein neuer Versuch folgt automatisch.",
    mended: {
      save: "Ein Teil deines Spielstands war beschädigt. Der Rest bleibt erhalten, das Original wurde beiseitegelegt.",
      history:
        "Ein Teil deines Verlaufs war beschädigt. Der Rest bleibt erhalten, das Original wurde beiseitegelegt.",
      unfinished:
        "Ein Teil einer offenen Partie oder einer Analyse war beschädigt. Das Original wurde beiseitegelegt.",
    },
    tooLarge: {
      save: "Dein Spielstand ist zu groß und bleibt unverändert. Bis du ihn verschiebst und die App neu startest, wird nichts gespeichert.",
      history:
        "Dein Verlauf ist zu groß und bleibt unverändert. Verschieb ihn und starte die App neu, um einen neuen zu beginnen.",
      unfinished:
        "Die Datei einer offenen Partie oder einer Analyse ist zu groß und bleibt unverändert.",
    },
    alreadyOpen:
      "Das Spiel war schon offen, darum wird hier nichts gespeichert. Nimm das andere Fenster, oder schließ beide und starte neu.",
    matchesLost: (n) =>
      count(n, {
        one: "# beendete Partie lag in einer Datei, die beschädigt ist oder fehlt. Spiel eine Sicherung ein, um sie zurückzuholen.",
        other:
          "# beendete Partien lagen in Dateien, die beschädigt sind oder fehlen. Spiel eine Sicherung ein, um sie zurückzuholen.",
      }),
    restarted:
      "Etwas ist schiefgegangen. Das Spiel wurde mit den zuletzt gespeicherten Daten neu gestartet.",
    engineFailed:
      "Die CPU hat ohne Antwort abgebrochen. Deine Partie ist sicher: Versuch es noch mal.",
  },
};
