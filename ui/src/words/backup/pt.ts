// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import { grammar } from "../grammar";
import type { BackupCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: BackupCatalogue = {
  backup: {
    title: "Backup",
    intro: "Guarde tudo em um arquivo, ou leve para outro aparelho.",
    backUp: "Fazer backup",
    holds: "O arquivo contém",
    allMatches: "Partidas e estatísticas",
    allProgress: "Lições e desafios",
    lacks: (n) =>
      count(n, {
        one: "Falta # partida terminada, cujo arquivo está danificado ou ilegível. Guarde seus backups anteriores.",
        other:
          "Faltam # partidas terminadas, cujos arquivos estão danificados ou ilegíveis. Guarde seus backups anteriores.",
      }),
    preparing: "Preparando o arquivo…",
    advice: "Guarde também uma cópia em outro aparelho.",
    saveFile: "Salvar arquivo",
    saved: "O backup foi salvo.",
    downloading: "Procure o backup nos seus downloads.",
    notSaved:
      "Não foi possível salvar o backup aí. O local pode estar cheio ou protegido: tente outro.",
    notShared: "Não foi possível compartilhar o backup. Salve-o como arquivo.",

    restore: "Restaurar",
  },

  restore: {
    reading: "Lendo o backup…",
    restoring: "Restaurando…",
    question: "Restaurar este backup?",
    keeps: "Nada é apagado deste aparelho.",
    nothingNew: "Nada a adicionar",
    allHere: "Tudo o que há neste backup já está aqui.",
    restored: "Backup restaurado",
    notRestored: "Não foi restaurado",
    notRead: "Não foi possível abrir esse arquivo. Se ele estiver na nuvem, baixe-o primeiro.",
    unchanged: "Nada foi alterado.",
    chooseAnother: "Escolher outro arquivo",

    will: {
      add: "Isto será adicionado",
      change: "Isto vai mudar",
      remove: "Isto será apagado para sempre",
      details:
        "Nenhuma partida é adicionada. Nomes, ajustes, estatísticas ou análises serão atualizados.",
    },
    did: {
      add: "Isto foi adicionado",
      change: "Isto mudou",
      remove: "Isto foi apagado",
      details: "Nomes, ajustes, estatísticas ou análises foram atualizados.",
    },
    progress: (n) => count(n, { one: "# lição ou desafio", other: "# lições ou desafios" }),
    updated: (n) =>
      count(n, {
        one: "# partida em andamento recebe as jogadas do backup",
        other: "# partidas em andamento recebem as jogadas do backup",
      }),
    ended: (n) =>
      count(n, {
        one: "# partida em andamento é encerrada, pois terminou no backup",
        other: "# partidas em andamento são encerradas, pois terminaram no backup",
      }),
    removed: (names) => `${names}, com suas partidas e seu progresso`,
    noChange: "Com estas respostas, nada muda.",

    sameName: (name) => `${name} é a mesma pessoa nos dois?`,
    samePerson: (here, inBackup) => `${inBackup}, do backup, é a mesma pessoa que ${here} aqui?`,
    onePerson: "Sim, uma pessoa",
    twoPeople: "Não, duas pessoas",
    doneHere: "neste aparelho",
    doneThere: "no aparelho do backup",
    wasRemoved: (name, where) => `Removeram ${name} ${where}.`,
    wasReset: (name, where) => `As estatísticas de ${name} foram zeradas ${where}.`,
    scoreWasReset: (first, second, where) =>
      `O placar entre ${first} e ${second} foi zerado ${where}.`,
    bringBack: "Trazer de volta",
    leaveOut: "Deixar de fora",
    keep: "Manter",
    removeToo: "Remover aqui também",
    resetToo: "Zerar aqui também",
    whichMatch: (players) => `Uma partida tem duas versões (${players}). Qual fica?`,
    whichAnalysis: (name) => `${name} tem duas análises. Qual fica?`,
    lines: (n) => count(n, { one: "# variante", other: "# variantes" }),
    whichSettings: "Quais ajustes de som, aparência, idioma e lugares?",
    here: "Deste aparelho",
    inBackup: "Do backup",
  },

  badBackups: {
    cut: "Este backup está incompleto. Copie ou baixe de novo.",
    foreign: "Este arquivo não é um backup deste jogo.",
    newer: "Este backup é de uma versão mais nova. Atualize o app para restaurá-lo.",
    damaged: "Este backup está danificado.",
    tooLarge: ({ limitMib }) => `Este arquivo é grande demais: o limite é de ${limitMib} MiB.`,
    notUtf8: "Outro programa alterou este backup. Use o arquivo original.",
  },
};
