// Brazilian Portuguese. Person: pessoa; guest: visitante; backup: backup; running score: placar.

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
    full: (limit) => `Cabem ${limit} pessoas. Remova uma para adicionar outra.`,
    add: "Adicionar pessoa",
    addVerb: "Adicionar",
    addName: "Coloque seu nome",
    addGuest: "Visitante · adicionar como pessoa",
    itIsMe: "Sou eu",
    itIsMeDetail: "Manter meu nível e minhas partidas",
    nameFirst: "E o nome da primeira pessoa?",
    nameFirstDetail: "Ela fica com tudo o que já foi jogado aqui.",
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

    against: (name) => `Contra ${name}`,
    againstGuest: "Contra visitantes",
    wins: (n) => count(n, { one: "# vitória", other: "# vitórias" }),
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    losses: (n) => count(n, { one: "# derrota", other: "# derrotas" }),
    resetQuestion: (name) => `Zerar as estatísticas de ${name}?`,
    resetWarning:
      "Seus resultados, sequências e nível recomeçam, assim como os placares contra visitantes ou entre eles. Os placares contra outras pessoas e o histórico são mantidos.",
    onlyFor: (name) => `Só para ${name}`,
    restShared: "Os outros ajustes valem para todos.",
  },

  backup: {
    title: "Backup",
    intro: "Guarde tudo em um arquivo, ou leve para outro aparelho.",
    backUp: "Fazer backup",
    holds: "O arquivo contém",
    allMatches: "Partidas e estatísticas",
    allProgress: "Lições e desafios",
    preparing: "Preparando o arquivo…",
    advice: "Guarde uma cópia fora deste aparelho.",
    saveFile: "Salvar arquivo",
    saved: "O backup foi salvo.",
    downloading: "Procure o backup nos seus downloads.",
    notSaved:
      "Não foi possível salvar o backup aí. O local pode estar cheio ou protegido: tente outro.",
    notShared: "Não foi possível compartilhar o backup. Salve-o como arquivo.",

    restore: "Restaurar",
    reading: "Lendo o backup…",
    restoring: "Restaurando…",
    question: "Restaurar este backup?",
    willAdd: "Isto será adicionado",
    leftOut: "Isto não cabe, e fica no arquivo",
    keeps: "Nada é apagado deste aparelho.",
    scores: (n) => count(n, { one: "# placar", other: "# placares" }),
    progress: (n) =>
      count(n, { one: "# lição, desafio ou erro", other: "# lições, desafios ou erros" }),
    nothingNew: "Nada a adicionar",
    allHere: "Tudo o que há neste backup já está aqui.",
    restored: "Backup restaurado",
    added: "Isto foi adicionado",
    notRestored: "Não foi restaurado",
    notRead: "Não foi possível abrir esse arquivo. Se ele estiver na nuvem, baixe-o primeiro.",
    notText: "Esse arquivo não é texto UTF-8, então não é um backup tal como o jogo o salvou.",
    unchanged: "Nada foi alterado.",
    chooseAnother: "Escolher outro arquivo",
  },
};
