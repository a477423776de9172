// Spanish. Person: persona; guest: invitado; backup: copia de seguridad; running score: marcador.

import { grammar } from "../grammar";
import type { PeopleCatalogue } from "./en";

const { count } = grammar("es");

export const es: PeopleCatalogue = {
  people: {
    unnamed: "Jugador",
    title: "¿Quién juega?",
    current: (name, level) => `Quién juega: ${name}, ${level}`,
    playing: (name) => `Juega ${name}.`,
    intro: "Cada persona tiene su nivel, su historial y sus retos.",
    full: (limit) => `Caben ${limit} personas. Elimina una para añadir otra.`,
    add: "Añadir una persona",
    addVerb: "Añadir",
    addName: "Pon tu nombre",
    addGuest: "De visita · añadir como persona",
    itIsMe: "Soy yo",
    itIsMeDetail: "Conservar mi nivel y mis partidas",
    nameFirst: "¿Y el nombre de la primera persona?",
    nameFirstDetail: "Conserva todo lo jugado aquí hasta ahora.",
    notNow: "Ahora no",
    edit: (name) => `Editar a ${name}`,
    name: "Nombre",
    colour: "Color",
    colours: {
      green: "Verde",
      purple: "Morado",
      teal: "Turquesa",
      amber: "Ámbar",
      pink: "Rosa",
      blue: "Azul",
      brown: "Marrón",
      slate: "Gris",
    },
    save: "Guardar",

    remove: "Eliminar",
    removeQuestion: (name) => `¿Eliminar a ${name}?`,
    goes: "Esto se borra para siempre",
    record: (level) => `Nivel ${level}, estadísticas y ajustes`,
    matches: (n) => count(n, { one: "# partida terminada", other: "# partidas terminadas" }),
    unfinished: (n) => count(n, { one: "# partida a medias", other: "# partidas a medias" }),
    lessons: (n) => count(n, { one: "# lección completada", other: "# lecciones completadas" }),
    puzzles: (n) => count(n, { one: "# reto resuelto", other: "# retos resueltos" }),
    stays:
      "Las partidas con otras personas siguen en el historial de estas, y sus resultados no cambian.",
    removed: (name) => `Se ha eliminado a ${name}.`,

    against: (name) => `Contra ${name}`,
    againstGuest: "Contra invitados",
    wins: (n) => count(n, { one: "# victoria", other: "# victorias" }),
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    losses: (n) => count(n, { one: "# derrota", other: "# derrotas" }),
    resetQuestion: (name) => `¿Borrar las estadísticas de ${name}?`,
    resetWarning:
      "Sus resultados, sus rachas y su nivel empiezan de cero, igual que los marcadores contra invitados o entre ellos. Se conservan los marcadores contra otras personas y el historial.",
    onlyFor: (name) => `Solo para ${name}`,
    restShared: "Los demás ajustes son iguales para todos.",
  },

  backup: {
    title: "Copia de seguridad",
    intro: "Guárdalo todo en un archivo, o llévalo a otro dispositivo.",
    backUp: "Crear copia",
    holds: "El archivo contiene",
    allMatches: "Partidas y estadísticas",
    allProgress: "Lecciones y retos",
    preparing: "Preparando el archivo…",
    advice: "Guarda una copia fuera de este dispositivo.",
    saveFile: "Guardar archivo",
    saved: "La copia se ha guardado.",
    downloading: "Busca la copia en tus descargas.",
    notSaved:
      "No se pudo guardar la copia ahí. Puede que el lugar esté lleno o protegido: prueba con otro.",
    notShared: "No se pudo compartir la copia. Guárdala como archivo.",

    restore: "Restaurar",
    reading: "Leyendo la copia…",
    restoring: "Restaurando…",
    question: "¿Restaurar esta copia?",
    willAdd: "Se añadirá",
    leftOut: "Esto no cabe, y se queda en el archivo",
    keeps: "No se borra nada de este dispositivo.",
    scores: (n) => count(n, { one: "# marcador", other: "# marcadores" }),
    progress: (n) =>
      count(n, { one: "# lección, reto o error", other: "# lecciones, retos o errores" }),
    nothingNew: "Nada que añadir",
    allHere: "Todo lo de esta copia ya está aquí.",
    restored: "Copia restaurada",
    added: "Se ha añadido",
    notRestored: "No se ha restaurado",
    notRead: "No se pudo abrir ese archivo. Si está en la nube, descárgalo primero.",
    notText: "Ese archivo no es texto UTF-8, así que no es una copia tal como la guardó el juego.",
    unchanged: "No se ha cambiado nada.",
    chooseAnother: "Elegir otro archivo",
  },
};
