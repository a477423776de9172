// Brazilian Portuguese. The glossary is in ../pt.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: LearningCatalogue = {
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

  rounds: {
    rated: "Na minha medida",
    ratedDetail: "Uma rodada curta, feita para você",
    rating: "Força nos desafios",
    provisional: "provisória",
    again: "Nova tentativa",
    waiting: (n) =>
      count(n, { one: "# posição para tentar de novo", other: "# posições para tentar de novo" }),
    themes: "Temas",
    moment: "Sua última partida",
    draw: (mark) => `Salve o empate com ${mark}`,
    best: (mark) => `Ache a melhor jogada de ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} na primeira tentativa.`,
    lessonDone: "Lição concluída!",
    faults: (times, of) => `${times} de ${of} erros recentes`,
  },
};
