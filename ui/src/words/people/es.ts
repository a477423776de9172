// Spanish, model-translated. The glossary is in ../common/es.ts.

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
    full: (limit) =>
      `Se pueden añadir hasta ${limit} personas. Une o elimina alguna para añadir otra.`,
    add: "Añadir una persona",
    addVerb: "Añadir",
    addName: "Pon tu nombre",
    addGuest: "Invitado · añadir a la lista",
    itIsMe: "Soy yo",
    itIsMeDetail: "Conservar mi nivel y mis partidas",
    nameFirst: "¿Y el nombre de la primera persona?",
    nameFirstDetail: "Las partidas jugadas hasta ahora son de esta persona.",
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
    removed: (name) => `Se eliminó a ${name}.`,
    analysisOf: (name) => `El análisis de ${name}`,

    join: "Unir con otra persona",
    joinTitle: "Unir dos personas",
    joinWho: (name) => `${name} es la misma persona que`,
    joinOutcome: (name) =>
      `Pasan a ser una sola persona, ${name}, con las partidas y el progreso de ambas. No se puede deshacer.`,
    joinBrings: (name) => `${name} aporta`,
    joinVerb: "Unir",
    joined: "Ahora son una sola persona.",

    rename: (name) => `Corregir el nombre de ${name}`,
    renameFriend:
      "El marcador y las partidas pasan al nuevo nombre. En el dispositivo de tu rival no cambia nada.",
    renameGuest:
      "El marcador y las partidas pasan al nuevo nombre. Si alguien de aquí ya lo tiene, serán suyos para siempre.",

    against: (name) => `Contra ${name}`,
    againstGuest: "Contra invitados",
    wins: (n) => count(n, { one: "# victoria", other: "# victorias" }),
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    losses: (n) => count(n, { one: "# derrota", other: "# derrotas" }),
    resetQuestion: (name) => `¿Borrar las estadísticas de ${name}?`,
    resetWarning:
      "Sus resultados, nivel y fuerza empiezan de cero, igual que los marcadores con invitados. Se conservan el historial, las medallas y los marcadores contra otras personas.",
    onlyFor: (name) => `Solo para ${name}`,
    restShared: "Los demás ajustes son iguales para todos.",
  },
};
