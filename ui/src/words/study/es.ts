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
    tapGold: "Juega en la casilla dorada para probar estas jugadas.",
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
    provenDraw: "Si nadie falla, es empate.",
    invitation: "Juega en el tablero para probar otras jugadas.",
    grades: {
      best: "La mejor",
      good: "Buena",
      inaccuracy: "Imprecisión",
      mistake: "Error",
      blunder: "Error grave",
    },
    story: "Resumen",
    dealt: "Esta jugada se hizo por ti",
    ready: "El repaso está listo.",
  },

  puzzles: {
    title: "Retos",
    winIn: (moves) => `Gana en ${moves}`,
    winInAtLeast: (moves) => `Gana en ${moves} o más`,
    solvedCount: (solved, total) => `Resueltos: ${solved} de ${total}`,
    goal: (mark, moves) =>
      count(moves, { one: `${mark} gana en # jugada`, other: `${mark} gana en # jugadas` }),
    improve: (mark) => `Mejora la jugada de ${mark}`,
    youPlayed: (move) => `En la partida fue ${move}.`,
    keepGoing: "Bien. Sigue así.",
    checking: "Revisando tu jugada",
    slower: "Esa también gana",
    quicker: "Hay un camino más rápido. ¿Lo encuentras?",
    better: "Mejor, pero no la mejor",
    findTheBest: "¿Encuentras la mejor jugada?",
    wrong: "Esa no es",
    solved: "¡Resuelto!",
    improved: "Esa jugada es mejor.",
    lastOne: "Era el último.",
    skip: "Saltar",
    backToReview: "Volver al repaso",
  },
};
