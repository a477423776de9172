// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { LinksCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: LinksCatalogue = {
  links: {
    title: "Com amigos",
    intro: "Jogue com quem está longe. Basta um link, no chat que vocês já usam.",
    groups: { mine: "Sua vez", theirs: "Esperando resposta", over: "Terminadas" },
    stages: {
      drafted: "Envie sua jogada",
      unsent: "Envie o convite",
      yourMove: "Sua vez",
      waiting: "Vez do outro",
    },
    paste: "Colar um link",
    pasteLabel: "O link ou a mensagem inteira",
    open: "Abrir",
    ownName: "Seu nome, para o adversário ver",
    friendName: "Nome do adversário (opcional)",
    start: "Começar",
    needsApp: "O adversário também precisa deste app para abrir o link.",
    removeMatch: (name) => `Remover a partida com ${name}`,
    removeQuestion: "Remover esta partida?",
    removeOpen: "Ela sai deste aparelho, e o adversário não é avisado.",
    removeOver: "Ela fica no histórico, mas o link não poderá ser reenviado.",

    rule: "Sua casa define o próximo tabuleiro. Três em linha vencem.",
    send: "Enviar",
    sendAgain: "Reenviar",
    canUndo: "Dá para desfazer até enviar.",
    undoFirst: "Desfaça primeiro para escolher outra jogada.",
    theyStart: "O adversário faz a primeira jogada.",
    tellResigned: "Envie o link para o adversário saber.",
    sendResignation: "Avise que desistiu",
    theyWin: "O adversário venceu",
    theyResigned: "O adversário desistiu.",
    awaitLink: "Quando o link chegar, abra-o ou cole-o.",
    copied: "Link copiado. Cole-o no seu chat.",
    cancelled: "O envio foi cancelado. Você pode reenviar.",
    nameless: "Seu link não diz quem você é.",
    resignWarning: "A partida termina, e o adversário vence.",
    score: "placar",
    more: "Mais",
    qr: "Código QR",
    showLink: "Mostrar o link",
    linkTitle: "O link para o adversário",
    scan: "Dá para ler com a câmera do celular.",

    joined: (mark) => `Nova partida: você joga com ${mark}.`,
    claim: "Trocar de lado",
    claimQuestion: "Foi você que enviou este link?",
    claimWarning:
      "Troque só se você o enviou, de outro aparelho ou navegador. O adversário joga com o lado que você tem agora.",
    switched: (name) => `Agora quem joga é ${name}.`,
    news: {
      rematch: "Uma revanche, com os lados trocados.",
      newer: "O adversário respondeu.",
      same: "Você já abriu esse link.",
      older: "Esse link é antigo. A partida está assim agora.",
      own: "Esse link é seu, feito para o adversário.",
    },
    isOver: "Essa partida já terminou, então você só pode vê-la.",

    toApp: "Abrir no app",
    toAppShort: "Abrir app",
    toAppDetail: "Se você tem o app neste aparelho, pode jogar nele. Se não, jogue aqui mesmo.",

    invites: (name, mark) => `Uma partida com ${name}. Você joga com ${mark}.`,
    forkTitle: "Duas versões",
    fork: "Este link difere da partida guardada aqui. Combine com o adversário qual continuar.",
    forkOver: "Este link difere da partida terminada. O resultado continua valendo.",
    kept: "Neste aparelho",
    arrived: "No link",
    differs: (number, move) => `A jogada ${number} é ${move}`,
    keep: "Manter a minha",
    take: "Usar o link",
    look: "Ver",

    actsTitle: "Este link joga por você",
    acts: "Use-o só se foi você quem fez isso, em outro aparelho.",
    strangerTitle: "Um link de outra pessoa",
    stranger: (name) =>
      `Ele não vem do aparelho em que ${name} vinha jogando. Pergunte antes de usá-lo.`,
    signed: (name) => `O nome no link é ${name}.`,
    unsigned: "O link está sem nome.",
    whose: (owner, friend) => `A partida é de ${owner} contra ${friend}.`,
    effects: "Se você usar o link",
    dropsMoves: (n) =>
      count(n, {
        one: "# jogada deste aparelho é apagada",
        other: "# jogadas deste aparelho são apagadas",
      }),
    movesForYou: (n) =>
      count(n, {
        one: "# jogada é feita no seu lugar",
        other: "# jogadas são feitas no seu lugar",
      }),
    movesFor: (n, name) =>
      count(n, {
        one: `# jogada é feita em nome de ${name}`,
        other: `# jogadas são feitas em nome de ${name}`,
      }),
    resignsForYou: "Você desiste e perde a partida",
    resignsFor: (name) => `${name} desiste, e você vence`,
    ends: (how) => `A partida termina: ${how}`,
    trusts: (name) => `Quem o enviou passa a jogar por ${name} nesta partida`,
  },
};
