// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { NoticesCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: NoticesCatalogue = {
  notices: {
    dismiss: "Fechar",
    recovered: {
      save: "Seu jogo salvo estava danificado e foi recuperado da cópia anterior. Pode faltar a última alteração.",
      history:
        "Seu histórico estava danificado e foi recuperado da cópia anterior. Pode faltar a última partida.",
      unfinished:
        "Uma partida em andamento ou uma análise estava danificada e foi recuperada da cópia anterior. Pode faltar a última jogada.",
    },
    startedAfresh: {
      save: "Seu jogo salvo estava danificado e não pôde ser recuperado. Ele foi guardado à parte, e um novo foi criado.",
      history:
        "Seu histórico estava danificado e não pôde ser recuperado. Ele foi guardado à parte, e um novo foi criado.",
      unfinished:
        "Uma partida em andamento ou uma análise estava danificada e não pôde ser recuperada. Ela foi guardada à parte.",
    },
    tooNew:
      "Seu jogo salvo é de uma versão mais nova e continua intacto. Nada será salvo até você atualizar o app.",
    unreadable: {
      save: "Seu jogo salvo não pôde ser aberto e continua intacto. Nada será salvo até você reiniciar o app.",
      history:
        "Seu histórico não pôde ser aberto e continua intacto. Talvez os resultados não sejam salvos até você reiniciar o app.",
      unfinished:
        "Uma partida em andamento ou uma análise não pôde ser aberta e continua intacta. Reinicie o app para tentar de novo.",
    },
    notSaved:
      "Falha ao salvar: o aparelho pode estar cheio. Pode continuar; haverá nova tentativa automática.",
    mended: {
      save: "Parte do seu jogo salvo estava danificada. O resto foi mantido, e o original foi guardado à parte.",
      history:
        "Parte do seu histórico estava danificada. O resto foi mantido, e o original foi guardado à parte.",
      unfinished:
        "Parte de uma partida em andamento ou de uma análise estava danificada. O original foi guardado à parte.",
    },
    tooLarge: {
      save: "Seu jogo salvo é grande demais e continua intacto. Nada será salvo até você movê-lo e reiniciar o app.",
      history:
        "Seu histórico é grande demais e continua intacto. Mova-o e reinicie o app para começar um novo.",
      unfinished:
        "O arquivo de uma partida em andamento ou de uma análise é grande demais e continua intacto.",
    },
    alreadyOpen:
      "O jogo já estava aberto, então nada é salvo aqui. Use a outra janela, ou feche as duas e abra de novo.",
    matchesLost: (n) =>
      count(n, {
        one: "# partida terminada estava em um arquivo danificado ou perdido. Restaure um backup para recuperá-la.",
        other:
          "# partidas terminadas estavam em arquivos danificados ou perdidos. Restaure um backup para recuperá-las.",
      }),
    restarted: "Algo deu errado, e o jogo recomeçou do último ponto salvo.",
    engineFailed: "A CPU parou sem responder. Sua partida está segura: tente de novo.",
  },

  saving: {
    title: "Salvando…",
    failed: "Não foi salvo",
  },

  halted: {
    continueHere: "Continuar aqui",
    openElsewhere: {
      title: "O jogo está aberto em outra aba",
      detail: "Ele funciona em uma aba de cada vez, para que nenhuma jogada se perca.",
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
    atRisk: "O Safari apaga seus dados após uma semana sem visita. Instale o jogo para mantê-los.",
    keep: "Manter meus dados",
    decline: "Não, obrigado",
    first: "Copie seus dados.",
    copy: "Copiar dados",
    notCopied: "Não deu para copiar. Use um arquivo.",
    toHomeScreen: "No navegador, escolha Compartilhar e depois Adicionar à Tela de Início.",
    toDock: "No menu Arquivo do Safari, escolha Adicionar ao Dock.",
    last: "Abra o jogo por lá e toque em Colar.",
    byFile: "Usar um arquivo",
    moved: "Já transferi",

    empty: "Jogou no Safari ou recebeu um link? Copie seus dados ou o link, e cole aqui.",
    paste: "Colar",
    chooseFile: "Escolher arquivo",
    nothingCopied:
      "Nem dados nem link foram colados. No Safari, copie o link, ou seus dados pelo menu do jogo.",

    linkByPaste: "Se você instalou o jogo por este navegador, copie o link e cole lá.",
    linkCopied: "Copiado. Abra o jogo instalado e cole em “Com amigos”.",
  },
};
