// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { SharingCatalogue } from "./en";

export const pt: SharingCatalogue = {
  sharing: {
    copy: "Copiar",
    copyTitle: "Copiar esta partida",
    formats: {
      game: "Copiar partida",
      position: "Copiar posição",
      link: "Copiar link",
      utttAi: "Copiar link do uttt.ai",
    },
    copied: "Copiado.",
    notCopied: "Não deu para copiar. Selecione o texto e copie você.",
    pasteTitle: "Colar uma partida",
    pasteLabel: "Jogadas, uma posição ou um link",
    paste: "Colar",
    share: "Compartilhar",
    notPasted: "Não deu para colar. Cole o texto direto na caixa.",
    nothingToPaste: "Não há texto na área de transferência.",
    reading: ({ text, notation, line }) => `${text} (${notation}, linha ${line})`,
    ambiguous: (first, second) => `Podem ser duas partidas diferentes: ${first}, ou ${second}.`,
    badMove: (number, move, why) => `Jogada ${number}, ${move}: ${why}`,
    hadToPlay: (mark, board) => `${mark} tinha que jogar no tabuleiro ${board}.`,
    outOfTurn: (mark) => `Era a vez de ${mark}.`,
    impossible: (why) => `Essa posição é impossível. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `É longo demais: o limite é de ${limitKib} KiB.`,
      cutShort: ({ line }) => `Linha ${line}: a partida pode ter sido cortada aqui.`,
      doubtful: ({ line, text }) =>
        `Linha ${line}: “${text}” pode ser uma data, um placar ou uma jogada desfeita.`,
      illegalVariation: ({ line, played }) =>
        `Linha ${line}: ${played} não pode ser jogada na sua variante.`,
      otherNotation: ({ line, text }) =>
        `Linha ${line}: “${text}” parece ter jogadas em uma notação que não pode ser lida.`,
      missingMoves: ({ line, number }) =>
        `Linha ${line}: faltam jogadas antes da número ${number}.`,
      damagedLink: "O link foi cortado ou alterado. Copie-o inteiro ou peça que o enviem de novo.",
      newerLink: "O link é de uma versão mais recente. Atualize o app para abri-lo.",
      nothingFound:
        "Nenhuma partida encontrada. Tente jogadas como 5-5 5-1, uma posição ou um link.",
      unreadable: ({ line, text }) =>
        `Linha ${line}: “${text}” não é jogada, etiqueta, posição nem link.`,
      wrongResult: "O resultado informado não corresponde às jogadas.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X tem ${x} e O tem ${o}, mas X deve ter tantas marcas quanto O, ou uma a mais.`,
      wrongTurn: ({ expected }) => `Pelas marcas, é a vez de ${expected.toUpperCase()}.`,
      twoBoardWinners: ({ board }) => `Os dois têm linha no tabuleiro ${board}.`,
      playAfterBoardWon: ({ board }) => `Houve jogada no tabuleiro ${board} depois de ganho.`,
      twoWinners: "Os dois têm uma linha de tabuleiros.",
      playAfterEnd: ({ winner }) => `O jogo seguiu após a vitória de ${winner.toUpperCase()}.`,
      forcedBoardClosed: ({ board }) => `O tabuleiro da vez, o ${board}, está fechado.`,
      noLastMove: ({ player }) => `Nenhuma última jogada de ${player.toUpperCase()} leva a ela.`,
      wrongBoardState: ({ board }) =>
        `O estado do tabuleiro ${board} não corresponde às suas casas.`,
      wrongResult: "O resultado informado não corresponde aos tabuleiros.",
    },
  },

  postcard: {
    title: "Compartilhar a partida",
    describe: (result) => `Uma imagem do tabuleiro final. ${result}`,
    toLookAt: "Para ver, não para jogar",
    shareLink: "Compartilhar link",
    save: "Salvar imagem",
    copy: "Copiar imagem",
    ends: {
      saved: "A imagem foi salva.",
      downloading: "Procure a imagem nos seus downloads.",
      copied: "Copiado.",
      failed: "Não funcionou neste aparelho. Tente de outro jeito.",
    },
  },

  linkLines: {
    invitation: "Jogue Super Tic-Tac-Toe comigo:",
    move: "Sua vez no Super Tic-Tac-Toe:",
    ended: "Como terminou nossa partida de Super Tic-Tac-Toe:",
    look: "Uma partida de Super Tic-Tac-Toe, jogada a jogada:",
  },

  savedAs: (path) => `Salvo como ${path}`,
};
