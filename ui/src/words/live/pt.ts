// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { LiveCatalogue } from "./en";

export const pt: LiveCatalogue = {
  live: {
    live: "Ao vivo",
    way: "Como jogar",
    byLinks: "Um link por jogada",
    aboutLinks: "Você envia cada jogada, pelo seu chat.",
    consent:
      "As jogadas passam por um servidor. Ele vê seu endereço de internet, mas não consegue ler nomes nem jogadas.",
    length: "Duração",
    full: "Partida completa",
    invite: "Convidar",
    oneLink: "O adversário abre o link e toca em Entrar.",
    leftOut: "Esta versão do app não joga ao vivo.",

    invites: (name, mark) => `${name} convida você para jogar ao vivo. Você é ${mark}.`,
    invitesQuick: (name, mark) =>
      `${name} convida você para uma partida rápida ao vivo. Você é ${mark}.`,
    taken: (name) => `${name} já tem adversário. Você pode assistir.`,
    join: "Entrar",
    watch: "Assistir",

    phases: {
      restored: "Veio de um backup",
      watching: "Assistindo",
      inviting: "Ninguém entrou ainda",
      joining: "Entrando",
      forked: "Duas versões",
      playing: "Vez do adversário",
    },
    joining: "Começa quando o app do adversário estiver aberto.",
    restored: "Só continue se já parou de jogá-la no outro aparelho.",
    goOn: "Continuar aqui",

    sending: "Ainda não enviado.",
    sent: "Sua jogada foi enviada.",
    resigned: "Vale quando chegar ao app do adversário.",
    troubles: {
      unreachable: "Sem conexão. Tentando de novo.",
      busy: "O servidor está ocupado. Tentando de novo.",
    },
    overdue: "O adversário pode não ter recebido. Envie o link.",

    offerDraw: "Propor empate",
    offerQuestion: "Propor empate?",
    offerWarning: "O adversário pode aceitar até a próxima jogada dele.",
    drawOffered: "Você propôs empate.",
    acceptDraw: "Aceitar empate",
    acceptQuestion: "Aceitar o empate?",
    rematchAsked: "Você pediu revanche.",

    forked: "Suas jogadas diferem das do adversário.",
    compare: "Comparar",
    fork: "Um lado fez duas jogadas na mesma vez, talvez em dois aparelhos. O jogo segue quando um de vocês usar a versão do outro.",
    takeTheirs: "Usar a outra",

    removeOpen: "Você não poderá voltar a ela, e o adversário não é avisado.",
    removeWatched: "Você deixa de assistir.",
  },
};
