// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { TogetherCatalogue } from "./en";

export const pt: TogetherCatalogue = {
  net: {
    name: "Rede de proteção",
    detail: "Avisa você antes de um erro grave.",
    careful: {
      match: (name) => `Cuidado: ${name} venceria`,
      board: (name) => `Cuidado: ${name} ganha um tabuleiro`,
      freeMove: (name) => `Cuidado: ${name} teria jogada livre`,
      chances: () => "Cuidado: olhe de novo",
    },
    choose: "Escolha outra casa, ou toque de novo para jogar.",
    answer: (name, board, place) => `${name} responderia no tabuleiro ${board}, casa ${place}.`,
    offer: (name) => `Uma rede de proteção avisaria ${name} antes de erros graves.`,
    outgrown: (name) => `${name} não precisa mais da rede de proteção!`,
    youOutgrew: "Você não precisa mais da rede de proteção!",
    had: "com rede de proteção",
  },

  series: {
    name: "Série",
    single: "Uma partida",
    firstTo: (wins) => `Até ${wins} vitórias`,
    won: (wins, needed) => `${wins} de ${needed} vitórias na série`,
    next: "Próxima partida",
    winner: (name) => `${name} venceu a série!`,
  },

  tournament: {
    title: "Torneio",
    about: (fewest, most) => `De ${fewest} a ${most} jogadores. Todos contra todos.`,
    invitation: "Para três ou mais jogadores",
    guest: "Adicionar visitante",
    add: (name) => `Adicionar ${name}`,
    remove: (name) => `Tirar ${name}`,
    netFor: (name) => `Rede de proteção para ${name}`,
    quick: "Partidas rápidas",
    quickDetail: "Cada uma começa na metade, sem vantagem.",
    begin: "Começar o torneio",
    match: (number, total) => `Partida ${number} de ${total}`,
    against: "vs",
    play: "Começar a partida",
    standings: "Classificação",
    columns: { player: "Jogador", played: "Jogos", boards: "Tabuleiros", points: "Pontos" },
    scoring: "Vitória vale 1 ponto e empate, ½. Os tabuleiros ganhos desempatam.",
    leader: "na liderança",
    left: "saiu",
    finished: "Encerrado",
    winner: (name) => `${name} venceu o torneio!`,
    winners: (names) => `${names} dividem a vitória!`,
    another: "Novo torneio",
    more: "Sair ou encerrar o torneio",
    leave: (name) => `${name} sai`,
    leaveQuestion: (name) => `${name} vai sair?`,
    leaveWarning: "Cada partida que não terminou vira vitória do adversário.",
    leaveVerb: "Sair",
    end: "Encerrar o torneio",
    endQuestion: "Encerrar o torneio?",
    endWarning:
      "A classificação e a partida em andamento são apagadas. As partidas terminadas ficam no histórico.",
  },
};
