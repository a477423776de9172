// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: MenuCatalogue = {
  menu: {
    resume: "Continuar",
    playCpu: "Contra a CPU",
    cpuSetup: (level, mark) => `${level} · você é ${mark}`,
    cpuOptions: "Escolher dificuldade e lado",
    twoPlayer: "2 jogadores",
    onThisDevice: "Neste aparelho",
    twoPlayerOptions: "Nomes e posição",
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
    moment: "Sua última partida virou aqui",
    momentDetail: "Consegue achar uma jogada melhor?",
    tryIt: "Tentar",
    practise: "Praticar",
    linkDetail: "A distância, com um link",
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
    rule: "Um basta para o dia. Uma semana completa vale um selo.",
    stamps: (count) => `Selos: ${count}`,
  },
};
