// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { RefusalsCatalogue } from "./en";

export const pt: RefusalsCatalogue = {
  illegal: {
    gameOver: "A partida terminou.",
    wrongBoard: ({ required }) => `Você deve jogar no tabuleiro ${required}.`,
    boardClosed: ({ board }) => `O tabuleiro ${board} está fechado.`,
    cellTaken: "Essa casa está ocupada.",
  },

  refusals: {
    outdated: "O tabuleiro acabou de mudar. Tente de novo.",
    notYourTurn: "Espere a sua vez.",
    paused: "A partida está em pausa.",
    nothingToUndo: "Não há nada para desfazer.",
    helpOff: "Dicas e desfazer estão desativados.",
    notAvailable: "Não é possível fazer isso agora.",
    busy: "Ainda salvando. Tente de novo em instantes.",
    filesOutOfReach:
      "Nem todos os arquivos salvos puderam ser abertos, então nada foi alterado. Reinicie o app para tentar de novo.",
    noRoom: "Não foi possível salvar, então nada foi alterado. O aparelho pode estar cheio.",
    nameTooLong: ({ limit }) => `Um nome pode ter até ${limit} caracteres.`,
    nameTaken: "Alguém aqui já tem esse nome.",
    nameMissing: "Digite um nome.",
    tooManyPeople: ({ limit }) => `Até ${limit} pessoas podem dividir este aparelho.`,
    tooManyLines: ({ limit }) => `Cabem até ${limit} variantes. Apague uma primeiro.`,
    tooManyLinks: ({ limit }) =>
      `Cabem até ${limit} partidas com amigos em andamento. Termine ou remova uma primeiro.`,
  },
};
