// Spanish. The glossary is in ../es.ts.

import type { Deed, Finish } from "../../protocol";
import { facts, grammar, say } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count, and } = grammar("es");

function how(moves: number, finish: Finish | null): string {
  const soon = count(moves, { one: "en # jugada", other: "en # jugadas o menos" });
  return finish?.kind === "line" ? `${soon}, con los tableros ${and(finish.boards)}` : soon;
}

const way = ({ board, free, target }: Extract<Finish, { kind: "trap" }>) => {
  if (board === target) return "solo bloquea una de las formas de ganarlo";
  return free ? "da jugada libre" : `da jugada libre o lleva al ${target}`;
};

const DEEDS = facts<Deed>({
  wins: ({ board }) => `gana el ${board}`,
  blocks: ({ board }) => `bloquea en el ${board}`,
  setsUp: ({ board }) => `hace dos en línea en el ${board}`,
});

export const es: CoachCatalogue = {
  reasons: {
    winsMatch: "Gana la partida.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `Atrapa a ${rival}: cada casilla del ${finish.board} ${way(finish)}, y pierde en el ${finish.target}.`
        : `Fuerza la victoria ${how(moves, finish)}.`,
    onlyMove: "Es la única jugada posible.",
    onlyDefence: (_, rival) => `Con cualquier otra, ${rival} fuerza la victoria.`,
    fightsOn: (_, rival) => `Nada impide que ${rival} fuerce la victoria, pero esta resiste más.`,
    holdsDraw: "Asegura el empate.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Gana el tablero ${board}; el ${target} daría ahora la partida.`,
    winsBoardSafely: ({ board }, rival) =>
      `Gana el tablero ${board} y envía a ${rival} a uno que aún no puede ganar.`,
    winsBoard: ({ board }) => `Gana el tablero ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `Bloquea a ${rival}, que ganaría el tablero ${board} con esta casilla.`,
    setsUpLine: ({ board }) => `Hace dos en línea en el tablero ${board}: una más lo gana.`,
    safeSend: ({ to }, rival) =>
      `Envía a ${rival} al tablero ${to}, que aún no puede ganar. Otras casillas regalan uno.`,
    avoidsFreeMove: ({ to }, rival) =>
      `Deja a ${rival} en el tablero ${to}; otras casillas dan jugada libre.`,
    noCrispReason: "Parece la más fuerte, sin un motivo sencillo.",
    oneOfSeveral: "Aquí no destaca ninguna jugada.",
    makesTwoThreats: ({ first, second }) =>
      `Logra dos formas de ganar la partida: el tablero ${first} o el ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Lleva a ganar el tablero ${board}; luego solo falta el ${target}.`,
    leadsToBoard: ({ board }) => `Lleva a ganar el tablero ${board} en la jugada siguiente.`,
    earnsFreeMove: ({ board }, rival) =>
      `Lleva a una jugada libre, cuando ${rival} elija la casilla del tablero ${board}, que está cerrado.`,
    traps: ({ board }, rival) =>
      `Tiende una trampa: en el tablero ${board}, ${rival} siempre regala un tablero o una jugada libre.`,
    takesSafeCells: ({ board }, rival) =>
      `Hace dos en línea en el tablero ${board}. Si ${rival} envía allí, pierde ese tablero.`,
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
    setsUpTwoLines: ({ board }, rival) =>
      `Crea dos formas de ganar el tablero ${board}, y ${rival} solo puede bloquear una.`,
    keepsOut: ({ board }, rival) =>
      `Deja a ${rival} fuera del tablero ${board}, que decidiría la partida.`,
    avoidsThreat: ({ board }, rival) =>
      `Aleja a ${rival} de sus dos en línea del tablero ${board}.`,
    spoilsBoard: ({ board }, rival) => `Deja a ${rival} sin forma de ganar el tablero ${board}.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `Envía a ${rival} al tablero ${to}, que no le sirve para tres tableros en línea.`,
    deniesLine: ({ to }, rival) =>
      `Envía a ${rival} al tablero ${to}, donde no puede hacer dos en línea.`,
    keepsFromCentre: (_, rival) =>
      `Deja a ${rival} fuera del tablero central, el que está en más líneas.`,
    takesCentre: ({ board }) => `Toma el centro del tablero ${board}, que está en cuatro líneas.`,
    sendsToSide: ({ to }, rival) =>
      `Envía a ${rival} al tablero ${to}. Un lateral solo está en dos líneas, así que es el que menos sirve.`,
    keepsFromKeyBoard: ({ board }, rival) => `Deja a ${rival} fuera del tablero ${board}.`,
    guardsThreat: ({ board }, rival) =>
      `No deja a ${rival} bloquear los dos en línea del tablero ${board}.`,
    noLineLeft:
      "Toda línea de tableros está bloqueada para los dos: cualquier jugada lleva al empate.",
    trapped: (_, rival) =>
      `Ninguna casilla es segura: cada una da jugada libre o envía a ${rival} a ganar.`,
  },

  faults: {
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return `Ganar el tablero ${finish.board} habría dado la partida.`;
      if (finish?.kind === "trap")
        return `Enviar a ${rival} al ${finish.board} ganaba en el ${finish.target}: allí cada casilla ${way(finish)}.`;
      return `Se podía forzar la victoria ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `Da jugada libre a ${rival}, que gana la partida en el tablero ${finish.board}.`
          : `Envía a ${rival} al tablero ${finish.board}, donde gana la partida.`;
      if (finish?.kind === "trap")
        return `Cae en una trampa: cada casilla del ${finish.board} ${way(finish)}, y ${rival} gana en el ${finish.target}.`;
      return `Permite a ${rival} forzar la victoria ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) => `Permite a ${rival} ganar el tablero ${board}.`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `El tablero ${board} está cerrado: ${rival} tiene jugada libre y ${say(DEEDS, then)}.`
        : `Da jugada libre a ${rival}: el tablero ${board} está cerrado.`,
    missedBoard: ({ board }) => `Pierde la ocasión de ganar el tablero ${board}.`,
    missedBlock: ({ board }, rival) => `No bloquea la línea de ${rival} en el tablero ${board}.`,
    noCrispFault: "Había una jugada más fuerte, por algo que pasa mucho después.",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `Permite a ${rival} ganar el tablero ${board}, y luego le basta el ${first} o el ${second}.`,
    missedTwoThreats: ({ board, first, second }) =>
      `Deja pasar el tablero ${board}; luego bastaría el ${first} o el ${second}.`,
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
    missedThreat: ({ board }) => `Pierde la ocasión de hacer dos en línea en el tablero ${board}.`,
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
    missedFreeMove: (_, rival) => `Con otra jugada, ${rival} acaba regalando una jugada libre.`,
    allowsBlock: ({ board }, rival) => `Permite a ${rival} bloquear la línea del tablero ${board}.`,
    opensNeededBoard: ({ board }, rival) =>
      `Envía a ${rival} al tablero ${board}, que decidiría la partida.`,
    allowsThreat: ({ board }, rival) =>
      `Permite a ${rival} hacer dos en línea en el tablero ${board}.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Entonces ${rival} te envía al tablero ${to}, y se escapa la victoria segura.`
        : `Deja escapar a ${rival}: ya no hay victoria segura.`,
    opensKeyBoard: ({ board }, rival) =>
      `Envía a ${rival} al tablero ${board}, que le daría dos tableros de una línea.`,
    sendsToThreat: ({ board }, rival) =>
      `Envía a ${rival} al tablero ${board}, donde ya tiene dos en línea.`,
    sendsToCentre: (_, rival) => `Envía a ${rival} al tablero central, el que está en más líneas.`,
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
    block: ({ board }, rival) =>
      `Cuidado: ${rival} tiene dos en línea en el tablero ${board}. ¿Puedes bloquear?`,
    setUp: ({ board }) => `Busca cómo hacer dos en línea en el tablero ${board}.`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `No des jugada libre a ${rival}: ganaría el tablero ${gift}.`
        : `Un tablero cerrado daría jugada libre a ${rival}.`,
    compare: (_, rival) =>
      `Compara las dos casillas iluminadas: ¿adónde envía cada una a ${rival}?`,
    twoThreats: "Busca dos formas de ganar la partida.",
    trap: (_, rival) => `Busca cómo enviar a ${rival} adonde no haya casilla segura.`,
    sacrifice: (_, rival) => `Busca un cambio: cede un tablero a ${rival} y gana otro.`,
    earnFreeMove: "Busca cómo conseguir una jugada libre.",
    lastLine: (_, rival) =>
      `Busca cómo quitarle a ${rival} su última opción de tres tableros en línea.`,
    avoidThreat: ({ board }, rival) =>
      `No envíes a ${rival} donde tiene dos en línea, como en el tablero ${board}.`,
    avoidLoss: ({ board }, rival) =>
      `No envíes a ${rival} al tablero ${board}: ganaría la partida.`,
    keepOut: ({ board }, rival) =>
      `No envíes a ${rival} al tablero ${board}, el único que le falta.`,
    spoil: ({ board }, rival) => `Quítale a ${rival} su última forma de ganar el tablero ${board}.`,
    sendToIdleBoard: (_, rival) =>
      `Envía a ${rival} a un tablero que no le sirva para tres en línea.`,
    denyLine: ({ board }, rival) => `No envíes a ${rival} al tablero ${board}: haría dos en línea.`,
    keepFromCentre: (_, rival) =>
      `El tablero central es el que más importa. Deja fuera a ${rival}.`,
    takeCentre: "¿Qué casilla está en más líneas?",
    sendToSide: (_, rival) =>
      `Los tableros laterales están en menos líneas. ¿Puedes enviar a ${rival} a uno?`,
    noDanger: (_, rival) => `Aquí ninguna casilla da a ${rival} un tablero ni una jugada libre.`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `No envíes a ${rival} al tablero ${board}: está en línea con su ${beside}.`,
    guard: ({ board }, rival) => `No envíes a ${rival} a bloquear tu línea del tablero ${board}.`,
    countLines: "¿Alguien puede hacer aún tres tableros en línea?",
    findSafety: (_, rival) =>
      `Cuidado: ${rival} está a punto de ganar. Mira adónde lleva cada casilla.`,
  },

  stakes: {
    lostWin: "Aquí se escapó una victoria segura",
    allowedLoss: (_, rival) => `Esto dio a ${rival} una victoria segura`,
    lostLead: (_, rival) => `Esto dejó volver a ${rival}`,
    fellBehind: (_, rival) => `Esto dio mucha ventaja a ${rival}`,
  },

  tricks: {
    line: ({ board }) => `El tablero ${board} completó tres tableros en línea.`,
    twoThreats: ({ first, second }, rival) =>
      `Te bastaba el tablero ${first} o el ${second}, y ${rival} no podía cuidar los dos.`,
    sacrifice: ({ board, target }, rival) =>
      `Dejaste a ${rival} el tablero ${board} para llegar al ${target}.`,
    trap: ({ board, target }) =>
      `Cada casilla libre del tablero ${board} te dejaba entrar en el ${target}.`,
    noDefence: ({ target }, rival) =>
      `Ninguna jugada de ${rival} te impedía ganar el tablero ${target}.`,
  },

  landings: {
    unmarked: ({ to }, rival) =>
      `Esta jugada lleva al tablero ${to}, donde ${rival} aún no tiene nada.`,
    blocked: ({ to }, rival) =>
      `Esta jugada lleva al tablero ${to}, donde ${rival} no hace dos en línea.`,
    unready: ({ to }, rival) =>
      `Esta jugada lleva al tablero ${to}, que ${rival} aún no puede ganar.`,
  },

  missedPoint: "Otra jugada consigue más.",

  tryThis: "Prueba esta jugada",

  asGood: "Las otras casillas iluminadas valen igual.",

  sureWin: "Hay una victoria oculta",

  worths: {
    yours: {
      decides: ({ board }) => `Con el ${board} ganarías la partida.`,
      pairs: ({ board }) => `Con el ${board} tendrías dos tableros en línea.`,
      inReach: ({ board }) => `Con jugada libre ganarías el ${board}.`,
    },
    theirs: {
      decides: ({ board }, name) => `Con el ${board}, ${name} ganaría la partida.`,
      pairs: ({ board }, name) => `Con el ${board}, ${name} tendría dos tableros en línea.`,
      inReach: ({ board }, name) => `Con jugada libre, ${name} ganaría el ${board}.`,
    },
    centre: "El tablero central está en más líneas.",
  },

  prices: {
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `No urge ganar el ${board}: ${rival} no tiene dos en línea allí.`
        : `Podrías ganar ya el ${board}, pero esta jugada importa más.`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `También cede el ${board} a ${rival}, pero el tuyo está en más líneas.`
        : `También cede el ${board} a ${rival}, pero aquí un tablero por otro es un buen cambio.`,
    givesBoard: ({ board }, rival) =>
      `Cede el ${board} a ${rival}, pero a la larga parece lo mejor.`,
    givesFreeMove: (_, rival) => `Da jugada libre a ${rival}, pero a la larga parece lo mejor.`,
    winningFrees: ({ board }, rival) => `Ganar ya el ${board} daría jugada libre a ${rival}.`,
    winningGives: ({ board, gift }, rival) => `Ganar ya el ${board} daría el ${gift} a ${rival}.`,
    winningOpens: ({ board, to, beside }, rival) =>
      beside
        ? `Ganar ya el ${board} enviaría a ${rival} al ${to}, en línea con su ${beside}.`
        : `Ganar ya el ${board} enviaría a ${rival} al tablero central.`,
    idleBoard: ({ board }) => `El ${board} puede esperar: no te sirve para tres en línea.`,
    givesIdleBoard: ({ board }, rival) => `El ${board} no le sirve a ${rival} para tres en línea.`,
    trades: ({ board, gain }, rival) =>
      `Si ${rival} gana el ${board}, te deja entrar en el ${gain} y lo ganas.`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `Si ${rival} gana el ${board}, tienes jugada libre y ganas el ${gain}.`
        : `Si ${rival} gana el ${board}, tienes jugada libre.`,
    givesIdleMove: (_, rival) => `Con la jugada libre, ${rival} no gana ningún tablero.`,
    noSafeMove: (_, rival) => `Aquí toda casilla da a ${rival} un tablero o jugada libre.`,
  },
};
