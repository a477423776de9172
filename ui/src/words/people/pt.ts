// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { PeopleCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: PeopleCatalogue = {
  people: {
    unnamed: "Jogador",
    title: "Quem vai jogar?",
    current: (name, level) => `Quem está jogando: ${name}, ${level}`,
    playing: (name) => `${name} está jogando.`,
    intro: "Cada pessoa tem seu nível, seu histórico e seus desafios.",
    full: (limit) =>
      `Dá para adicionar até ${limit} pessoas. Una ou remova alguém para adicionar outra.`,
    add: "Adicionar pessoa",
    addVerb: "Adicionar",
    addName: "Coloque seu nome",
    addGuest: "Visitante · adicionar à lista",
    itIsMe: "Sou eu",
    itIsMeDetail: "Manter meu nível e minhas partidas",
    nameFirst: "E o nome da primeira pessoa?",
    nameFirstDetail: "As partidas jogadas até agora são desta pessoa.",
    notNow: "Agora não",
    edit: (name) => `Editar ${name}`,
    name: "Nome",
    colour: "Cor",
    colours: {
      green: "Verde",
      purple: "Roxo",
      teal: "Turquesa",
      amber: "Âmbar",
      pink: "Rosa",
      blue: "Azul",
      brown: "Marrom",
      slate: "Cinza",
    },
    save: "Salvar",

    remove: "Remover",
    removeQuestion: (name) => `Remover ${name}?`,
    goes: "Isto é apagado para sempre",
    record: (level) => `Nível ${level}, estatísticas e ajustes`,
    matches: (n) => count(n, { one: "# partida terminada", other: "# partidas terminadas" }),
    unfinished: (n) =>
      count(n, { one: "# partida em andamento", other: "# partidas em andamento" }),
    lessons: (n) => count(n, { one: "# lição concluída", other: "# lições concluídas" }),
    puzzles: (n) => count(n, { one: "# desafio resolvido", other: "# desafios resolvidos" }),
    stays:
      "As partidas com outras pessoas ficam no histórico delas, e os resultados delas não mudam.",
    removed: (name) => `${name} saiu da lista.`,
    analysisOf: (name) => `A análise de ${name}`,

    join: "Unir a outra pessoa",
    joinTitle: "Unir duas pessoas",
    joinWho: (name) => `${name} é a mesma pessoa que`,
    joinOutcome: (name) =>
      `Viram uma só pessoa, ${name}, com as partidas e o progresso das duas. Não dá para desfazer.`,
    joinBrings: (name) => `${name} traz`,
    joinVerb: "Unir",
    joined: "Agora são uma só pessoa.",

    rename: (name) => `Corrigir o nome de ${name}`,
    renameFriend:
      "O placar e as partidas passam para o novo nome. No aparelho do adversário nada muda.",
    renameGuest:
      "O placar e as partidas passam para o novo nome. Se alguém aqui já o tiver, ficam com essa pessoa para sempre.",

    against: (name) => `Contra ${name}`,
    againstGuest: "Contra visitantes",
    wins: (n) => count(n, { one: "# vitória", other: "# vitórias" }),
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    losses: (n) => count(n, { one: "# derrota", other: "# derrotas" }),
    resetQuestion: (name) => `Zerar as estatísticas de ${name}?`,
    resetWarning:
      "Seus resultados, nível e força recomeçam, assim como os placares com visitantes. O histórico, as medalhas e os placares contra outras pessoas são mantidos.",
    onlyFor: (name) => `Só para ${name}`,
    restShared: "Os outros ajustes valem para todos.",
  },
};
