// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: MenuCatalogue = {
  menu: {
    resume: "Continuar",
    playCpu: "Contra a CPU",
    withSide: (facts, mark) => `${facts} · você é ${mark}`,
    cpuOptions: "Escolher dificuldade e lado",
    twoPlayer: "2 jogadores",
    onThisDevice: "Neste aparelho",
    twoPlayerOptions: "Escolher jogadores e opções",
    unfinished: "Você tem uma partida em andamento",
    newMatch: "Nova partida",
    replaces: "Uma nova a substitui.",
    pages: {
      links: "Com amigos",
      puzzles: "Desafios",
      analyse: "Analisar",
      history: "Histórico",
      statistics: "Estatísticas",
    },
    yourMove: "Sua vez",
    news: {
      ready: (name) => `${name} já pode jogar`,
      moved: (name) => `${name} jogou`,
      offersDraw: (name) => `${name} propõe empate`,
      ended: (name) => `A partida com ${name} acabou`,
      wantsRematch: (name) => `${name} quer revanche`,
    },
  },

  nextStep: {
    unfinished: "Siga com a sua partida",
    startLesson: "Começar a lição",
    moment: "Uma jogada mudou sua partida",
    momentDetail: "Consegue achar uma jogada melhor?",
    tryIt: "Tentar",
    practise: "Praticar com desafios",
    linkDetail: "Envie um link e jogue",
    links: (n) => count(n, { one: "# partida", other: "# partidas" }),
  },

  dailies: {
    title: "Desafios de hoje",
    three: "Fácil, médio, difícil",
    solved: (solved, total) => `Resolvidos: ${solved} de ${total}`,
    easy: "Fácil",
    medium: "Médio",
    hard: "Difícil",
    week: (days) => `Esta semana: ${days} de 7 dias`,
    rule: "Resolva um por dia. Uma semana completa vale um selo.",
    stamps: (count) => `Selos: ${count}`,
  },
};
