// Brazilian Portuguese. The glossary is in ../pt.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: LearningCatalogue = {
  nextStep: {
    next: "Seu próximo passo",
    unfinished: "Siga com a sua partida",
    rules: (number, total) => `As regras, lição ${number} de ${total}`,
    startLesson: "Começar a lição",
    moment: "Sua última partida virou aqui",
    momentDetail: "Consegue achar uma jogada melhor?",
    tryIt: "Tentar",
    practise: "Praticar",
    rated: "Alguns desafios para você",
    ratedDetail: "Nem fáceis nem difíceis demais",
    start: "Começar",
    match: "Vamos a uma partida?",
    level: (level) => `Que tal o nível ${level}?`,
    startMatch: "Começar a partida",
    week: (solved) => `Esta semana. ${solved}`,
    linkDetail: "A distância, com um link",
    links: (n) => count(n, { one: "# partida", other: "# partidas" }),
  },

  rounds: {
    rated: "Na minha medida",
    ratedDetail: "Uma rodada curta, feita para você",
    rating: "Força nos desafios",
    provisional: "provisória",
    due: "Nova tentativa",
    dueDetail: (n) =>
      count(n, {
        one: "Voltou # posição que você errou",
        other: "Voltaram # posições que você errou",
      }),
    earlier: "Dias anteriores",
    sets: "Vença a partida",
    themes: "Temas",
    moment: "Sua última partida",
    draw: (mark) => `Salve o empate com ${mark}`,
    best: (mark) => `Ache a melhor jogada de ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} na primeira tentativa.`,
    strategy: "Uma ideia em cada: veja e depois ache três vezes.",
    lessonDone: "Lição concluída!",
    toPuzzles: "Agora vêm desafios sobre essa ideia.",
    faults: (times, of) => `${times} de ${of} erros recentes`,
  },
};
