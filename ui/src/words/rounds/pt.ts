// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: RoundsCatalogue = {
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
