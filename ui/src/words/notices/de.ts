// German, model-translated. The glossary is in ../common/de.ts.

import { grammar } from "../grammar";
import type { NoticesCatalogue } from "./en";

const { count } = grammar("de");

export const de: NoticesCatalogue = {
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

  saving: {
    title: "Wird gespeichert …",
    failed: "Nicht gespeichert",
  },

  halted: {
    continueHere: "Hier weiterspielen",
    openElsewhere: {
      title: "Das Spiel ist in einem anderen Tab offen",
      detail: "Es läuft immer nur in einem Tab, damit kein Zug verloren geht.",
    },
    failed: {
      title: "Das Spiel konnte nicht starten",
      detail:
        "Deine gespeicherten Daten sind unverändert. Prüfe beim ersten Besuch deine Verbindung.",
    },
    tooOld: {
      title: "Dieser Browser ist zu alt",
      detail:
        "Das Spiel braucht Chrome 105, Firefox 128, Safari 16.4 oder neuer. Aktualisiere deinen Browser oder dein System.",
    },
    noWebAssembly: {
      title: "In diesem Browser ist WebAssembly aus",
      detail:
        "Das Spiel braucht es. Nimm diese Website in den Website-Einstellungen vom Blockierungsmodus aus.",
    },
  },

  moving: {
    atRisk:
      "Safari löscht deine Daten nach einer Woche ohne Besuch. Installiere das Spiel, damit sie bleiben.",
    keep: "Daten behalten",
    decline: "Nein danke",
    first: "Kopiere deine Daten.",
    copy: "Daten kopieren",
    notCopied: "Das Kopieren ging nicht. Nimm stattdessen eine Datei.",
    toHomeScreen: "Wähle im Browser „Teilen“, dann „Zum Home-Bildschirm“.",
    toDock: "Wähle in Safaris Menü „Ablage“ den Punkt „Zum Dock hinzufügen“.",
    last: "Öffne das Spiel von dort und drücke „Einfügen“.",
    byFile: "Per Datei",
    moved: "Fertig übertragen",

    empty:
      "Schon in Safari gespielt oder einen Link bekommen? Kopiere die Daten oder den Link und füge sie hier ein.",
    paste: "Einfügen",
    chooseFile: "Datei wählen",
    nothingCopied:
      "Weder Daten noch ein Link. Kopiere in Safari den Link, oder deine Daten im Menü des Spiels.",

    linkByPaste:
      "Hast du das Spiel aus diesem Browser installiert, kopiere den Link und füge ihn dort ein.",
    linkCopied: "Kopiert. Öffne das installierte Spiel und füge ihn unter „Mit Freunden“ ein.",
  },
};
