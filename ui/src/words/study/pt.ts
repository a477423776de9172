// Brazilian Portuguese. The glossary is in ../pt.ts.

import { grammar } from "../grammar";
import type { StudyCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: StudyCatalogue = {
  review: {
    title: "Revisão",
    previous: "Jogada anterior",
    next: "Próxima jogada",
    playOn: "Jogar daqui",
    backToGame: "Ver partida",
    graph: "Chances de vitória, jogada a jogada",
    progress: (done, total) => `Revisando a jogada ${done} de ${total}`,
    accuracy: "precisão",
    allMoves: "Todas as jogadas",
    columns: { move: "Jogada", grade: "Nota", chances: "Chances de X" },
    start: "Posição inicial",
    played: (number, mark, move) => `Jogada ${number}: ${mark} jogou ${move}`,
    youPlayed: (move) => `Você jogou ${move}`,
    theyPlayed: (mark, move) => `${mark} jogou ${move}`,
    better: (move) => `Melhor: ${move}`,
    stronger: (move) => `${move} era um pouco mais forte.`,
    watch: "Ver",
    rewind: "Voltar",
    tapGold: "Jogue na casa dourada para testar estas jogadas.",
    step: (number, mark, cell) => `Passo ${number}, ${mark}: ${cell}.`,
    events: {
      wins: (board) => `ganha o tabuleiro ${board}`,
      draws: (board) => `empata o tabuleiro ${board}`,
      winsMatch: "vence a partida",
      drawsMatch: "empata a partida",
    },
    exploring: "Testando outras jogadas",
    best: (mark, move, reason) => `A melhor para ${mark}: ${move}. ${reason}`,
    chances: (mark, percent) => `${mark} tem ${percent} de chance.`,
    fell: (mark, before, after) => `As chances de ${mark} caíram de ${before} para ${after}.`,
    provenWin: (mark) => `${mark} pode forçar a vitória.`,
    provenDraw: "Se ninguém errar, dá empate.",
    invitation: "Jogue no tabuleiro para testar outras jogadas.",
    grades: {
      best: "A melhor",
      good: "Boa",
      inaccuracy: "Imprecisão",
      mistake: "Erro",
      blunder: "Erro grave",
    },
    story: "Resumo",
    dealt: "Esta jogada foi feita para você",
    ready: "A revisão está pronta.",
  },

  puzzles: {
    title: "Desafios",
    winIn: (moves) => `Vença em ${moves}`,
    winInAtLeast: (moves) => `Vença em ${moves} ou mais`,
    solvedCount: (solved, total) => `Resolvidos: ${solved} de ${total}`,
    goal: (mark, moves) =>
      count(moves, { one: `${mark} vence em # jogada`, other: `${mark} vence em # jogadas` }),
    improve: (mark) => `Melhore a jogada de ${mark}`,
    youPlayed: (move) => `Na partida foi ${move}.`,
    keepGoing: "Certo. Continue.",
    checking: "Conferindo sua jogada",
    slower: "Essa também vence",
    quicker: "Há um caminho mais rápido. Consegue achar?",
    better: "Melhor, mas não a melhor",
    findTheBest: "Consegue achar a melhor jogada?",
    wrong: "Essa não",
    solved: "Resolvido!",
    improved: "Essa jogada é melhor.",
    lastOne: "Esse foi o último.",
    skip: "Pular",
    backToReview: "Voltar à revisão",
  },
};
