// Spanish. The glossary is in ../es.ts.

import { grammar } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count } = grammar("es");

export const es: CoachCatalogue = {
  reasons: {
    winsMatch: "Gana la partida.",
    forcesWin: ({ moves }) => count(moves, { other: "Fuerza la victoria en # jugadas o menos." }),
    onlyMove: "Es la única jugada posible.",
    onlyDefence: (_, rival) => `Con cualquier otra, ${rival} fuerza la victoria.`,
    fightsOn: (_, rival) => `${rival} puede forzar la victoria de todos modos, pero esta resiste.`,
    holdsDraw: "Asegura el empate.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gana el tablero ${board}; el ${target} daría ahora la partida.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gana el tablero ${board} y envía a ${rival} a uno que aún no puede ganar.`,
    winsBoard: ({ board }) => `Gana el tablero ${board}.`,
    blocksBoard: ({ board }, rival) => `Bloquea la línea de ${rival} en el tablero ${board}.`,
    setsUpLine: ({ board }) => `Prepara una línea en el tablero ${board}.`,
    safeSend: ({ to }, rival) => `Envía a ${rival} al tablero ${to}, que aún no puede ganar.`,
    avoidsFreeMove: ({ to }, rival) => `Deja a ${rival} en el tablero ${to}, sin jugada libre.`,
    noCrispReason: "Parece la más fuerte, sin un motivo sencillo.",
  },

  faults: {
    missedWin: ({ moves }) =>
      count(moves, {
        one: "Deja pasar una jugada que gana la partida.",
        other: "Deja pasar una victoria forzada en # jugadas o menos.",
      }),
    allowsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Permite a ${rival} ganar la partida de inmediato.`,
        other: `Permite a ${rival} forzar la victoria en # jugadas o menos.`,
      }),
    givesBoard: ({ board }, rival) => `Permite a ${rival} ganar el tablero ${board}.`,
    givesFreeMove: ({ board }, rival) =>
      `Da jugada libre a ${rival}: el tablero ${board} está cerrado.`,
    missedBoard: ({ board }) => `Pierde la ocasión de ganar el tablero ${board}.`,
    missedBlock: ({ board }, rival) => `No bloquea la línea de ${rival} en el tablero ${board}.`,
    noCrispFault: "Había una jugada más fuerte, sin un motivo sencillo.",
  },

  ideas: {
    win: ({ moves }) => count(moves, { one: "Puedes ganar la partida ya.", other: "Puedes forzar la victoria en # jugadas o menos." }),
    onlyMove: "Solo hay una jugada posible.",
    defend: (_, rival) => `Cuidado: solo una jugada evita que ${rival} fuerce la victoria.`,
    winBoard: ({ board }) => `Busca cómo ganar el tablero ${board}.`,
    block: ({ board }, rival) => `Mira la línea de ${rival} en el tablero ${board}.`,
    setUp: ({ board }) => `Prepara una línea en el tablero ${board}.`,
    sendSafely: (_, rival) => `Envía a ${rival} adonde no pueda ganar nada.`,
    avoidFreeMove: (_, rival) => `No le des jugada libre a ${rival}.`,
    compare: (_, rival) => `Compara las dos casillas iluminadas: ¿adónde envía cada una a ${rival}?`,
  },
};
