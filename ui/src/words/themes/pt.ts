// Brazilian Portuguese. The glossary is in ../pt.ts.

import type { ThemesCatalogue } from "./en";

export const pt: ThemesCatalogue = {
  themes: {
    opening: {
      name: "A abertura",
      habit: "Você costuma errar no começo",
      teaching:
        "No começo, ganhe um tabuleiro se puder. Esta jogada ganha o central, e não deixa nada para o adversário.",
    },
    finishing: {
      name: "Finalizar",
      habit: "Você costuma perder uma vitória",
      teaching:
        "Com dois tabuleiros em linha, mais um vence a partida. Procure uma jogada que leve você até lá, seja qual for a resposta.",
    },
    defence: {
      name: "Defesa",
      habit: "Você costuma permitir uma vitória rápida",
      teaching:
        "Ache o tabuleiro que daria a partida ao rival. Ganhe-o ou bloqueie-o se puder, e deixe o rival longe dele.",
    },
    winningBoards: {
      name: "Ganhar tabuleiros",
      habit: "Você costuma deixar passar um tabuleiro",
      teaching:
        "Com duas marcas em linha, o tabuleiro é quase seu. Ganhe-o, ou obrigue o rival a mandar você para lá.",
    },
    blocking: {
      name: "Bloquear",
      habit: "Você costuma deixar uma linha aberta",
      teaching:
        "Com duas marcas em linha, o rival pode ganhar o tabuleiro. Enquanto estiver lá, pense em ocupar a terceira casa.",
    },
    badSend: {
      name: "Mandar bem",
      habit: "Você costuma entregar um tabuleiro",
      teaching:
        "Sua casa escolhe o próximo tabuleiro do rival. Olhe antes, e mande-o para onde não há nada a ganhar.",
    },
    freeMove: {
      name: "Jogadas livres",
      habit: "Você costuma dar uma jogada livre",
      teaching:
        "Quem é mandado a um tabuleiro fechado joga onde quiser. Não dê isso de presente, e tente conseguir para você.",
    },
    safeCells: {
      name: "Casas seguras",
      habit: "Você costuma gastar suas casas seguras",
      teaching:
        "Mandar você para onde tem dois em linha é perigoso. Sem casas seguras, o rival terá de entregar algo.",
    },
    noSafeMove: {
      name: "Sem jogada segura",
      habit: "Você costuma não ver a armadilha",
      teaching:
        "Em alguns tabuleiros, toda casa vazia entrega algo. Mande o rival para lá, e fique de fora.",
    },
    boardsThatMatter: {
      name: "Tabuleiros que contam",
      habit: "Você costuma lutar pelo tabuleiro errado",
      teaching:
        "Um tabuleiro só ajuda se puder formar três em linha. Lute por esses, e deixe os outros.",
    },
    sacrifice: {
      name: "Sacrifício",
      habit: "Você costuma perder uma boa troca",
      teaching:
        "Às vezes vale deixar o rival ganhar um tabuleiro. A casa com que ele ganha pode mandar você a um melhor.",
    },
    twoThreats: {
      name: "Duas ameaças",
      habit: "Você costuma não ver a ameaça dupla",
      teaching:
        "Tente ter dois tabuleiros que vençam a partida, um ou outro. É muito difícil afastar você dos dois.",
    },
    waiting: {
      name: "Esperar",
      habit: "Você costuma ganhar um tabuleiro cedo demais",
      teaching:
        "Um tabuleiro que você ganha de vários jeitos pode esperar. Enquanto está aberto, mandar para lá não dá jogada livre.",
    },
    savingDraw: {
      name: "Salvar o empate",
      habit: "Você costuma deixar o empate escapar",
      teaching:
        "Se não dá para vencer, ainda dá para parar o rival. Estrague a última linha de tabuleiros dele, e é empate.",
    },
  },
};
