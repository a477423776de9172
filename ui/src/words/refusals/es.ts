// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { RefusalsCatalogue } from "./en";

export const es: RefusalsCatalogue = {
  illegal: {
    gameOver: "La partida terminó.",
    wrongBoard: ({ required }) => `Debes jugar en el tablero ${required}.`,
    boardClosed: ({ board }) => `El tablero ${board} está cerrado.`,
    cellTaken: "Esa casilla está ocupada.",
  },

  refusals: {
    outdated: "El tablero acaba de cambiar. Prueba otra vez.",
    notYourTurn: "Espera tu turno.",
    paused: "La partida está en pausa.",
    nothingToUndo: "No hay nada que deshacer.",
    helpOff: "Las pistas y deshacer están desactivados.",
    notAvailable: "Ahora no se puede hacer eso.",
    busy: "Aún se está guardando. Inténtalo en un momento.",
    filesOutOfReach:
      "No se pueden abrir todos los archivos guardados, así que no se cambió nada. Reinicia la app para reintentarlo.",
    noRoom: "No se pudo guardar, así que no se cambió nada. Puede que el dispositivo esté lleno.",
    nameTooLong: ({ limit }) => `Un nombre puede tener hasta ${limit} caracteres.`,
    nameTaken: "Aquí ya hay alguien con ese nombre.",
    nameMissing: "Escribe un nombre.",
    tooManyPeople: ({ limit }) => `Pueden compartir este dispositivo hasta ${limit} personas.`,
    tooManyLines: ({ limit }) => `Caben hasta ${limit} variantes. Borra una primero.`,
    tooManyLinks: ({ limit }) =>
      `Puede haber hasta ${limit} partidas con amigos abiertas. Termina o elimina una primero.`,
  },
};
