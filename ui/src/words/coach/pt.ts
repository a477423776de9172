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
    oneOfSeveral: "É uma de várias jogadas quase igualmente boas.",
    makesTwoThreats: ({ first, second }) =>
      `Cria dois jeitos de vencer a partida: o tabuleiro ${first} ou o ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Leva a ganhar o tabuleiro ${board}; depois só falta o ${target}.`,
    leadsToBoard: ({ board }) => `Leva a ganhar o tabuleiro ${board} na jogada seguinte.`,
    earnsFreeMove: ({ board }) =>
      `Leva a uma jogada livre, graças ao tabuleiro ${board}, que está fechado.`,
    traps: ({ board }, rival) =>
      `Arma uma cilada: no tabuleiro ${board}, ${rival} sempre entrega um tabuleiro ou uma jogada livre.`,
    takesSafeCells: ({ board }, rival) =>
      `Ameaça o tabuleiro ${board}: a casa ${board} dos outros deixa de ser segura para ${rival}.`,
    sacrifices: ({ board, gain }) => `Cede o tabuleiro ${board} para ganhar o ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `No tabuleiro ${board}, tira de ${rival} a última chance de três tabuleiros em linha.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Impede ${rival} de vencer a partida na hora.`,
        other: `Impede ${rival} de forçar a vitória em até # jogadas.`,
      }),
    keepsBoard: ({ board }, rival) =>
      `Impede por enquanto que ${rival} ganhe o tabuleiro ${board}.`,
    keepsLastLine: "Mantém a chance de três tabuleiros em linha.",
    avoidsTrap: ({ board }) => `Evita a cilada do tabuleiro ${board}.`,
    deniesFreeMove: (_, rival) => `Por enquanto não dá jogada livre para ${rival}.`,
    waits: ({ board }) => `Deixa o tabuleiro ${board} para depois.`,
    keepsThreat: ({ board }) => `Mantém a ameaça de ganhar o tabuleiro ${board}.`,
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
    allowsTwoThreats: ({ first, second }, rival) =>
      `Dá a ${rival} dois jeitos de vencer a partida: o tabuleiro ${first} ou o ${second}.`,
    missedTwoThreats: ({ first, second }) =>
      `Deixou passar dois jeitos de vencer a partida: o tabuleiro ${first} ou o ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Deixa ${rival} ganhar o tabuleiro ${board}, e depois só lhe falta o ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Deixou passar o tabuleiro ${board}; depois só faltaria o ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Ganha o tabuleiro ${board}, que não serve para fazer três tabuleiros em linha.`,
    losesLastLine: ({ board }) =>
      `Perde no tabuleiro ${board} a última chance de três tabuleiros em linha.`,
    missedLastLine: ({ board }, rival) =>
      `No tabuleiro ${board}, dava para tirar de ${rival} a última chance de três tabuleiros em linha.`,
    allowsTrap: ({ board }, rival) =>
      `Cai numa cilada: cada casa do tabuleiro ${board} dá a ${rival} um tabuleiro ou uma jogada livre.`,
    missedTrap: ({ board }, rival) =>
      `Deixou passar uma cilada: no tabuleiro ${board}, ${rival} teria de entregar um tabuleiro ou uma jogada livre.`,
    spendsSafeCell: ({ board }) =>
      `Gasta uma casa segura do tabuleiro ${board}, e na volta não sobra nenhuma.`,
    missedThreat: ({ board }, rival) =>
      `Deixou passar uma ameaça no tabuleiro ${board}: a casa ${board} dos outros não seria segura para ${rival}.`,
    missedSacrifice: ({ board, gain }) =>
      `Deixou passar uma troca: ceder o tabuleiro ${board} para ganhar o ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Ganha o tabuleiro ${board} cedo demais: podia esperar, e um fechado dá jogadas livres.`,
    givesBoardLater: ({ board }, rival) =>
      `Deixa ${rival} ganhar o tabuleiro ${board} em duas jogadas.`,
    missedBoardLater: ({ board }) =>
      `Deixou passar um jeito de ganhar o tabuleiro ${board} em duas jogadas.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Acaba dando jogada livre para ${rival}, porque o tabuleiro ${board} está fechado.`,
    missedFreeMove: ({ board }) =>
      `Deixou passar uma jogada livre, graças ao tabuleiro ${board}, que está fechado.`,
    allowsBlock: ({ board }, rival) => `Deixa ${rival} bloquear a linha do tabuleiro ${board}.`,
  },

  ideas: {
    win: ({ moves }) =>
      count(moves, {
        one: "Você pode vencer a partida agora.",
        other: "Você pode forçar a vitória em até # jogadas.",
      }),
    onlyMove: "Só há uma jogada possível.",
    defend: (_, rival) => `Cuidado: só uma jogada impede ${rival} de forçar a vitória.`,
    winBoard: ({ board }) => `Procure um jeito de ganhar o tabuleiro ${board}.`,
    block: ({ board }, rival) => `Olhe a linha de ${rival} no tabuleiro ${board}.`,
    setUp: ({ board }) => `Prepare uma linha no tabuleiro ${board}.`,
    sendSafely: (_, rival) => `Mande ${rival} para onde não há nada a ganhar.`,
    avoidFreeMove: (_, rival) => `Não dê jogada livre para ${rival}.`,
    compare: (_, rival) => `Compare as duas casas acesas: para onde cada uma manda ${rival}?`,
    twoThreats: "Procure dois jeitos de vencer a partida.",
    trap: (_, rival) => `Procure mandar ${rival} para onde nenhuma casa é segura.`,
    sacrifice: "Procure um tabuleiro que valha a pena ceder.",
    earnFreeMove: "Procure um jeito de ganhar uma jogada livre.",
    lastLine: (_, rival) =>
      `Procure tirar de ${rival} a última chance de três tabuleiros em linha.`,
  },
};
