// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: RoundsCatalogue = {
  rounds: {
    rated: "Na minha medida",
    ratedDetail: "Uma rodada curta, no seu nível",
    rating: "Força nos desafios",
    provisional: "provisória",
    again: "Os que errei",
    waiting: (n) =>
      count(n, { one: "# desafio para tentar de novo", other: "# desafios para tentar de novo" }),
    themes: "Temas",
    moment: "Sua última partida",
    draw: (mark) => `Ajude ${mark} a empatar`,
    best: (mark) => `Ache a melhor jogada de ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} na primeira tentativa.`,
    lessonDone: "Lição concluída!",
    faults: (times, of) => `${times} de ${of} erros recentes`,
  },
};
