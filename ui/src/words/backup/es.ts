// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { BackupCatalogue } from "./en";

const { count } = grammar("es");

export const es: BackupCatalogue = {
  backup: {
    title: "Copia de seguridad",
    intro: "Guárdalo todo en un archivo, o llévalo a otro dispositivo.",
    backUp: "Crear copia",
    holds: "El archivo contiene",
    allMatches: "Partidas y estadísticas",
    allProgress: "Lecciones y retos",
    lacks: (n) =>
      count(n, {
        one: "Falta # partida terminada, cuyo archivo está dañado o no se puede leer. Conserva tus copias anteriores.",
        other:
          "Faltan # partidas terminadas, cuyos archivos están dañados o no se pueden leer. Conserva tus copias anteriores.",
      }),
    preparing: "Preparando el archivo…",
    advice: "Guarda también una copia en otro dispositivo.",
    saveFile: "Guardar archivo",
    saved: "La copia se guardó.",
    downloading: "Busca la copia en tus descargas.",
    notSaved:
      "No se pudo guardar la copia ahí. Puede que el lugar esté lleno o protegido: prueba con otro.",
    notShared: "No se pudo compartir la copia. Guárdala como archivo.",

    restore: "Restaurar",
  },

  restore: {
    reading: "Leyendo la copia…",
    restoring: "Restaurando…",
    question: "¿Restaurar esta copia?",
    keeps: "No se borra nada de este dispositivo.",
    nothingNew: "Nada que añadir",
    allHere: "Todo lo de esta copia ya está aquí.",
    restored: "Copia restaurada",
    notRestored: "No se restauró",
    notRead: "No se pudo abrir ese archivo. Si está en la nube, descárgalo primero.",
    unchanged: "No se cambió nada.",
    chooseAnother: "Elegir otro archivo",

    will: {
      add: "Se añadirá",
      change: "Esto cambiará",
      remove: "Esto se borrará para siempre",
      details:
        "No se añade ninguna partida. Se actualizarán nombres, ajustes, estadísticas o análisis.",
    },
    did: {
      add: "Esto se añadió",
      change: "Esto cambió",
      remove: "Esto se borró",
      details: "Se actualizaron nombres, ajustes, estadísticas o análisis.",
    },
    progress: (n) => count(n, { one: "# lección o reto", other: "# lecciones o retos" }),
    updated: (n) =>
      count(n, {
        one: "# partida a medias toma las jugadas de la copia",
        other: "# partidas a medias toman las jugadas de la copia",
      }),
    ended: (n) =>
      count(n, {
        one: "# partida a medias se cierra, porque terminó en la copia",
        other: "# partidas a medias se cierran, porque terminaron en la copia",
      }),
    removed: (names) => `${names}, con sus partidas y su progreso`,
    noChange: "Con estas respuestas no cambia nada.",

    sameName: (name) => `¿${name} es la misma persona en ambos?`,
    samePerson: (here, inBackup) =>
      `¿${inBackup}, de la copia, es la misma persona que ${here} aquí?`,
    onePerson: "Sí, una persona",
    twoPeople: "No, dos personas",
    doneHere: "en este dispositivo",
    doneThere: "en el dispositivo de la copia",
    wasRemoved: (name, where) => `Se eliminó a ${name} ${where}.`,
    wasReset: (name, where) => `Las estadísticas de ${name} se borraron ${where}.`,
    scoreWasReset: (first, second, where) =>
      `El marcador entre ${first} y ${second} se borró ${where}.`,
    bringBack: "Recuperar",
    leaveOut: "No recuperar",
    keep: "Conservar",
    removeToo: "Eliminar aquí también",
    resetToo: "Borrar aquí también",
    whichMatch: (players) => `Una partida tiene dos versiones (${players}). ¿Cuál se conserva?`,
    whichAnalysis: (name) => `${name} tiene dos análisis. ¿Cuál se conserva?`,
    lines: (n) => count(n, { one: "# variante", other: "# variantes" }),
    whichSettings: "¿Qué ajustes de sonido, aspecto, idioma y asientos?",
    here: "De este dispositivo",
    inBackup: "De la copia",
  },

  badBackups: {
    cut: "Esta copia de seguridad está incompleta. Cópiala o descárgala otra vez.",
    foreign: "Este archivo no es una copia de seguridad de este juego.",
    newer:
      "Esta copia de seguridad es de una versión más nueva. Actualiza la app para restaurarla.",
    damaged: "Esta copia de seguridad está dañada.",
    tooLarge: ({ limitMib }) =>
      `Este archivo es demasiado grande: el límite es de ${limitMib} MiB.`,
    notUtf8: "Otro programa cambió esta copia. Usa el archivo original.",
  },
};
