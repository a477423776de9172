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
    oneOfSeveral: "Es una de varias jugadas casi igual de buenas.",
    makesTwoThreats: ({ first, second }) =>
      `Logra dos formas de ganar la partida: el tablero ${first} o el ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Lleva a ganar el tablero ${board}; luego solo falta el ${target}.`,
    leadsToBoard: ({ board }) => `Lleva a ganar el tablero ${board} en la jugada siguiente.`,
    earnsFreeMove: ({ board }) =>
      `Lleva a una jugada libre, gracias al tablero ${board}, que está cerrado.`,
    traps: ({ board }, rival) =>
      `Tiende una trampa: en el tablero ${board}, ${rival} siempre regala un tablero o una jugada libre.`,
    takesSafeCells: ({ board }, rival) =>
      `Amenaza el tablero ${board}: la casilla ${board} de los demás ya no es segura para ${rival}.`,
    sacrifices: ({ board, gain }) => `Cede el tablero ${board} para ganar el ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `En el tablero ${board}, le quita a ${rival} su última opción de tres tableros en línea.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Evita que ${rival} gane la partida de inmediato.`,
        other: `Evita que ${rival} fuerce la victoria en # jugadas o menos.`,
      }),
    keepsBoard: ({ board }, rival) => `Evita por ahora que ${rival} gane el tablero ${board}.`,
    keepsLastLine: "Conserva la opción de tres tableros en línea.",
    avoidsTrap: ({ board }) => `Evita la trampa del tablero ${board}.`,
    deniesFreeMove: (_, rival) => `Por ahora no da jugada libre a ${rival}.`,
    waits: ({ board }) => `Deja el tablero ${board} para más tarde.`,
    keepsThreat: ({ board }) => `Mantiene la amenaza de ganar el tablero ${board}.`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `Da a ${rival} dos formas de ganar la partida: el tablero ${first} o el ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Deja pasar dos formas de ganar la partida: el tablero ${first} o el ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Permite a ${rival} ganar el tablero ${board}, y luego solo le falta el ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Deja pasar el tablero ${board}; luego solo faltaría el ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Gana el tablero ${board}, que no sirve para hacer tres tableros en línea.`,
    losesLastLine: ({ board }) =>
      `Pierde en el tablero ${board} la última opción de tres tableros en línea.`,
    missedLastLine: ({ board }, rival) =>
      `En el tablero ${board} podía quitarle a ${rival} su última opción de tres tableros en línea.`,
    allowsTrap: ({ board }, rival) =>
      `Cae en una trampa: cada casilla del tablero ${board} da a ${rival} un tablero o una jugada libre.`,
    missedTrap: ({ board }, rival) =>
      `Deja pasar una trampa: en el tablero ${board}, ${rival} tendría que regalar un tablero o una jugada libre.`,
    spendsSafeCell: ({ board }) =>
      `Gasta una casilla segura del tablero ${board}, y al volver no queda ninguna.`,
    missedThreat: ({ board }, rival) =>
      `Deja pasar una amenaza en el tablero ${board}: la casilla ${board} de los demás no sería segura para ${rival}.`,
    missedSacrifice: ({ board, gain }) =>
      `Deja pasar un cambio: ceder el tablero ${board} para ganar el ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Gana el tablero ${board} antes de tiempo: podía esperar, y uno cerrado da jugadas libres.`,
    givesBoardLater: ({ board }, rival) =>
      `Permite a ${rival} ganar el tablero ${board} en dos jugadas.`,
    missedBoardLater: ({ board }) =>
      `Deja pasar una forma de ganar el tablero ${board} en dos jugadas.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Acaba dando jugada libre a ${rival}, porque el tablero ${board} está cerrado.`,
    missedFreeMove: ({ board }) =>
      `Deja pasar una jugada libre, gracias al tablero ${board}, que está cerrado.`,
    allowsBlock: ({ board }, rival) => `Permite a ${rival} bloquear la línea del tablero ${board}.`,
  },

  ideas: {
    win: ({ moves }) =>
      count(moves, {
        one: "Puedes ganar la partida ya.",
        other: "Puedes forzar la victoria en # jugadas o menos.",
      }),
    onlyMove: "Solo hay una jugada posible.",
    defend: (_, rival) => `Cuidado: solo una jugada evita que ${rival} fuerce la victoria.`,
    winBoard: ({ board }) => `Busca cómo ganar el tablero ${board}.`,
    block: ({ board }, rival) => `Mira la línea de ${rival} en el tablero ${board}.`,
    setUp: ({ board }) => `Prepara una línea en el tablero ${board}.`,
    sendSafely: (_, rival) => `Envía a ${rival} adonde no pueda ganar nada.`,
    avoidFreeMove: (_, rival) => `No le des jugada libre a ${rival}.`,
    compare: (_, rival) =>
      `Compara las dos casillas iluminadas: ¿adónde envía cada una a ${rival}?`,
    twoThreats: "Busca dos formas de ganar la partida.",
    trap: (_, rival) => `Busca cómo enviar a ${rival} adonde no haya casilla segura.`,
    sacrifice: "Busca un tablero que convenga ceder.",
    earnFreeMove: "Busca cómo conseguir una jugada libre.",
    lastLine: (_, rival) =>
      `Busca cómo quitarle a ${rival} su última opción de tres tableros en línea.`,
  },
};
