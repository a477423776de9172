// Brazilian Portuguese. The glossary is in ../pt.ts.

import { grammar } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: CoachCatalogue = {
  reasons: {
    winsMatch: "Vence a partida.",
    forcesWin: ({ moves }) => count(moves, { other: "Força a vitória em até # jogadas." }),
    onlyMove: "É a única jogada possível.",
    onlyDefence: (_, rival) => `Qualquer outra deixa ${rival} forçar a vitória.`,
    fightsOn: (_, rival) => `${rival} pode forçar a vitória de qualquer forma, mas esta resiste.`,
    holdsDraw: "Segura o empate.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Ganha o tabuleiro ${board}; agora o ${target} vale a partida.`,
    winsBoardSafely: ({ board }, rival) =>
      `Ganha o tabuleiro ${board} e manda ${rival} para um sem nada a ganhar.`,
    winsBoard: ({ board }) => `Ganha o tabuleiro ${board}.`,
    blocksBoard: ({ board }, rival) => `Bloqueia a linha de ${rival} no tabuleiro ${board}.`,
    setsUpLine: ({ board }) => `Prepara uma linha no tabuleiro ${board}.`,
    safeSend: ({ to }, rival) => `Manda ${rival} para o tabuleiro ${to}, sem nada a ganhar.`,
    avoidsFreeMove: ({ to }, rival) => `Prende ${rival} no tabuleiro ${to}, sem jogada livre.`,
    noCrispReason: "Parece a mais forte, sem um motivo simples.",
  },

  faults: {
    missedWin: ({ moves }) =>
      count(moves, {
        one: "Deixou passar uma jogada que vence a partida.",
        other: "Deixou passar uma vitória forçada em até # jogadas.",
      }),
    allowsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Deixa ${rival} vencer a partida na hora.`,
        other: `Deixa ${rival} forçar a vitória em até # jogadas.`,
      }),
    givesBoard: ({ board }, rival) => `Deixa ${rival} ganhar o tabuleiro ${board}.`,
    givesFreeMove: ({ board }, rival) =>
      `Dá jogada livre para ${rival}: o tabuleiro ${board} está fechado.`,
    missedBoard: ({ board }) => `Perdeu a chance de ganhar o tabuleiro ${board}.`,
    missedBlock: ({ board }, rival) => `Não bloqueia a linha de ${rival} no tabuleiro ${board}.`,
    noCrispFault: "Havia uma jogada mais forte, sem um motivo simples.",
  },

  ideas: {
    win: ({ moves }) => count(moves, { one: "Você pode vencer a partida agora.", other: "Você pode forçar a vitória em até # jogadas." }),
    onlyMove: "Só há uma jogada possível.",
    defend: (_, rival) => `Cuidado: só uma jogada impede ${rival} de forçar a vitória.`,
    winBoard: ({ board }) => `Procure um jeito de ganhar o tabuleiro ${board}.`,
    block: ({ board }, rival) => `Olhe a linha de ${rival} no tabuleiro ${board}.`,
    setUp: ({ board }) => `Prepare uma linha no tabuleiro ${board}.`,
    sendSafely: (_, rival) => `Mande ${rival} para onde não há nada a ganhar.`,
    avoidFreeMove: (_, rival) => `Não dê jogada livre para ${rival}.`,
    compare: (_, rival) => `Compare as duas casas acesas: para onde cada uma manda ${rival}?`,
  },
};
