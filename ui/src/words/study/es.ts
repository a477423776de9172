// Spanish. The glossary is in ../es.ts.

import { grammar } from "../grammar";
import type { StudyCatalogue } from "./en";

const { count } = grammar("es");

export const es: StudyCatalogue = {
  review: {
    title: "Repaso",
    previous: "Jugada anterior",
    next: "Jugada siguiente",
    playOn: "Jugar",
    backToGame: "A la partida",
    graph: "Opciones de ganar, jugada a jugada",
    progress: (done, total) => `Repasando la jugada ${done} de ${total}`,
    accuracy: "precisión",
    allMoves: "Todas las jugadas",
    columns: { move: "Jugada", grade: "Nota", chances: "Opciones de X" },
    start: "Posición inicial",
    played: (number, mark, move) => `Jugada ${number}: ${mark} jugó ${move}`,
    youPlayed: (move) => `Jugaste ${move}`,
    theyPlayed: (mark, move) => `${mark} jugó ${move}`,
    better: (move) => `Mejor: ${move}`,
    stronger: (move) => `${move} era algo más fuerte.`,
    watch: "Ver",
    rewind: "Volver",
    tapGold: "Juega en la casilla dorada para probar esta línea.",
    step: (number, mark, cell) => `Paso ${number}, ${mark}: ${cell}.`,
    events: {
      wins: (board) => `gana el tablero ${board}`,
      draws: (board) => `empata el tablero ${board}`,
      winsMatch: "gana la partida",
      drawsMatch: "empata la partida",
    },
    exploring: "Probando otras jugadas",
    best: (mark, move, reason) => `La mejor para ${mark}: ${move}. ${reason}`,
    chances: (mark, percent) => `${mark} tiene un ${percent} de opciones.`,
    fell: (mark, before, after) => `Las opciones de ${mark} bajaron del ${before} al ${after}.`,
    provenWin: (mark) => `${mark} puede forzar la victoria.`,
    provenDraw: "Con el mejor juego, es empate.",
    invitation: "Juega en el tablero para probar otras jugadas.",
    grades: {
      best: "La mejor",
      good: "Buena",
      inaccuracy: "Imprecisión",
      mistake: "Error",
      blunder: "Error grave",
    },
    story: "Resumen",
    dealt: "Esta jugada vino repartida",
    ready: "El repaso está listo.",
  },

  learn: {
    title: "Aprender",
    intro: "Siete lecciones cortas para jugar, unos tres minutos en total.",
    completed: "Completada",
    nextLesson: "Siguiente lección",
    courseDone: "Ya conoces todas las reglas.",
    lessons: {
      nineBoards: "Los nueve tableros",
      sending: "Enviar",
      winningBoard: "Ganar un tablero",
      freeMove: "La jugada libre",
      badSend: "Evitar un mal envío",
      draws: "Empates",
      winningMatch: "Ganar la partida",
    },
    steps: {
      firstMark: {
        task: "Nueve tableros pequeños forman uno grande. Pon tu X en el del centro, el tablero 5.",
        praise: "Bien. Los tableros van del 1 al 9, y la primera jugada vale en cualquiera.",
      },
      sendOpponent: {
        task: "Tu casilla envía a O al tablero que está en el mismo lugar. Envía a O al 3, arriba a la derecha.",
        praise: "Casilla superior derecha, tablero superior derecho: O tuvo que jugar ahí.",
      },
      followSend: {
        task: "O eligió una casilla de abajo a la izquierda. Juega en el tablero al que te envía.",
        praise: "Eso es. Cada jugada decide el tablero del rival.",
      },
      takeBoard: {
        task: "Con tres en línea ganas un tablero pequeño. Gana el tablero 5.",
        praise: "El tablero 5 es tuyo. Queda cerrado: ya nadie juega ahí.",
      },
      blockBoard: {
        task: "O tiene dos en línea en el tablero 5. Bloquea la línea.",
        praise: "Bloqueada. O ya no puede completar esa línea.",
      },
      useFreeMove: {
        task: "O te envió al tablero 5, que está cerrado: juega donde quieras. Busca un tablero que ganar.",
        praise: "Eso es una jugada libre: si te envían a un tablero cerrado, eliges tú.",
      },
      keepBoardSafe: {
        task: "Dos casillas ganan el tablero 5. Elige la que no deja que O gane otro.",
        praise: "Bien visto. Mira siempre el tablero al que envías a O.",
      },
      denyFreeMove: {
        task: "Dos casillas ganan el tablero 8. Elige la que no da jugada libre a O.",
        praise: "Exacto. O debe jugar en el tablero 6, sin poder elegir.",
      },
      drawBoard: {
        task: "Tú ya no puedes ganar el tablero 5, pero O sí. Impídelo.",
        praise: "Un tablero lleno y sin línea queda en empate. No cuenta para nadie.",
      },
      drawMatch: {
        task: "Solo queda abierto el tablero 9, y le daría la partida a O. ¡Sálvala!",
        praise: "Todos los tableros están cerrados y nadie tiene tres en línea: es un empate.",
      },
      winMatch: {
        task: "Tres tableros en línea ganan la partida. Tienes jugada libre: gánala.",
        praise: "¡Ganaste la partida!",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) => `Ese es el tablero ${board}. Busca el ${wanted}.`,
      sendsElsewhere: ({ to, wanted }) =>
        `Esa casilla envía a O al tablero ${to}, no al ${wanted}.`,
      noLine: "Así no haces tres en línea.",
      noBlock: ({ board }) => `O aún podría hacer tres en línea en el tablero ${board}.`,
      givesBoard: ({ board }) => `Así envías a O al tablero ${board}, y lo gana.`,
      givesFreeMove: ({ board }) => `El tablero ${board} está cerrado: O jugaría donde quisiera.`,
      noMatchLine: ({ board }) => `Ganas el tablero ${board}, pero no tres tableros en línea.`,
    },
  },

  puzzles: {
    title: "Retos",
    daily: "Reto del día",
    winIn: (moves) => `Gana en ${moves}`,
    winInAtLeast: (moves) => `Gana en ${moves} o más`,
    solvedCount: (solved, total) => `Resueltos: ${solved} de ${total}`,
    mistakes: "Mis errores",
    noMistakes: "Juega una partida y tus errores aparecerán aquí como retos.",
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gana en # jugada`, other: `${mark} gana en # jugadas` }),
    improve: (mark) => `Mejora la jugada de ${mark}`,
    youPlayed: (move) => `En la partida fue ${move}.`,
    keepGoing: "Bien. Sigue así.",
    checking: "Revisando tu jugada",
    slower: "Esa también gana",
    quicker: "Hay un camino más rápido. ¿Lo encuentras?",
    better: "Mejor, y aún hay más",
    findTheBest: "¿Encuentras la mejor jugada?",
    wrong: "Esa no es",
    solved: "¡Resuelto!",
    improved: "Esa jugada es mejor.",
    lastOne: "Era el último.",
    skip: "Saltar",
    backToReview: "Volver al repaso",
  },
};
