// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { AnalyseCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: AnalyseCatalogue = {
  analyse: {
    title: "Analisar",
    replace: {
      question: "Substituir sua análise?",
      warning: "As jogadas e variantes que você tem em Analisar serão perdidas.",
      verb: "Substituir",
    },
    copyTitle: "Copiar as jogadas até aqui",
    copyLine: "Copiar jogadas",
    copyAll: { label: "Copiar a análise inteira", detail: "Todas as jogadas, com as variantes" },

    chancesOf: (mark) => `Chances de ${mark}`,
    bestLines: "Melhores variantes",
    depth: (depth) => `Profundidade ${depth}`,
    stopped: (depth) => `Parou na prof. ${depth}`,
    showValues: "Mostrar chances",
    hideValues: "Ocultar chances",
    hidden: "Chances ocultas",
    signs: { win: "V", loss: "D" },
    estimate: (percent) => `${percent} de chance`,
    winsWithin: (mark, moves) =>
      count(moves, { one: `${mark} vence em # jogada`, other: `${mark} vence em até # jogadas` }),
    draws: "empate provado",
    bestMove: "melhor jogada",

    moves: "Jogadas",
    start: "Início",
    variation: "Variante",
    invitation: "Jogue pelos dois lados. Volte e faça outra jogada para abrir uma variante.",
    more: "Mais",
    promote: "Tornar a linha principal",
    delete: "Apagar a partir daqui",
    deletes: (move) => `${move} e tudo o que vem depois`,
    restart: "Começar do zero",

    keys: {
      step: "Jogada anterior ou seguinte",
      ends: "Primeira ou última posição",
      variations: "Variante anterior ou seguinte",
      values: "Mostrar ou ocultar as chances",
    },
    withheld: "Chances ocultas até terminar a partida com seu amigo",
  },

  editor: {
    title: "Editar posição",
    instructions: "As setas movem. Enter põe ou tira uma marca; X, O e Delete também.",
    place: "Pôr",
    toMove: "Vez de",
    board: "No tabuleiro",
    anyBoard: "Livre",
    clear: "Limpar",
    invitation: "Toque numa casa para pôr uma marca, ou numa marca para tirá-la.",
    possible: "A posição é possível.",
    unsent: (mark, board, place) =>
      `Só uma casa ${place} manda ao tabuleiro ${board}, e ${mark} não pode ter acabado de jogar numa.`,
    unfreed: (mark) =>
      `A última jogada de ${mark} não pode ter dado jogada livre. Escolha o tabuleiro da vez.`,
    keys: { place: "Pôr essa marca", remove: "Tirar a marca" },
    discard: {
      question: "Descartar as mudanças?",
      warning: "A posição que você montou será perdida.",
      verb: "Descartar",
    },
  },
};
