// Portuguese. The glossary is in ../pt.ts.

import type { PlatformCatalogue } from "./en";

export const pt: PlatformCatalogue = {
  savedAs: (path) => `Salvo como ${path}`,

  linkLines: {
    invitation: "Jogue Super Tic-Tac-Toe comigo:",
    move: "Sua vez no Super Tic-Tac-Toe:",
    ended: "Como terminou nossa partida de Super Tic-Tac-Toe:",
    look: "Uma partida de Super Tic-Tac-Toe, jogada a jogada:",
  },

  halted: {
    continueHere: "Continuar aqui",
    openElsewhere: {
      title: "O jogo está aberto em outra aba",
      detail: "Ele funciona em um lugar de cada vez, para que nenhuma jogada se perca.",
    },
    failed: {
      title: "O jogo não conseguiu iniciar",
      detail: "Seus dados salvos não foram alterados. Se for a primeira visita, confira a conexão.",
    },
    tooOld: {
      title: "Este navegador é antigo demais",
      detail:
        "O jogo precisa do Chrome 105, do Firefox 128, do Safari 16.4 ou mais recente. Atualize o navegador ou o sistema.",
    },
    noWebAssembly: {
      title: "O WebAssembly está desativado neste navegador",
      detail: "O jogo precisa dele. No Modo de Isolamento, exclua este site nos ajustes do site.",
    },
  },

  moving: {
    atRisk: "O Safari apaga seus dados após uma semana sem visita. O jogo instalado os mantém.",
    keep: "Manter meus dados",
    decline: "Não, obrigado",
    first: "Copie seus dados.",
    copy: "Copiar dados",
    notCopied: "A área de transferência recusou. Use um arquivo.",
    toHomeScreen: "No navegador, escolha Compartilhar e depois Adicionar à Tela de Início.",
    toDock: "No menu Arquivo do Safari, escolha Adicionar ao Dock.",
    last: "Abra o jogo por lá e toque em Colar.",
    byFile: "Usar um arquivo",
    moved: "Já transferi",

    empty: "Jogou no Safari ou recebeu um link? Copie seus dados ou o link, e cole aqui.",
    chooseFile: "Escolher arquivo",
    nothingCopied:
      "Nem dados nem link foram colados. No Safari, copie o link, ou seus dados pelo menu do jogo.",

    linkByPaste: "Se você adicionou o jogo por este navegador, copie o link e cole lá.",
    linkCopied: "Copiado. Abra o jogo instalado e cole em “Com amigos”.",
  },
};
