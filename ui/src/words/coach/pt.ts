// Brazilian Portuguese. The glossary is in ../pt.ts.

import type { Deed, Finish } from "../../protocol";
import { facts, grammar, say } from "../grammar";
import type { CoachCatalogue } from "./en";

const { count, and } = grammar("pt");

function how(moves: number, finish: Finish | null): string {
  const soon = count(moves, { one: "em # jogada", other: "em até # jogadas" });
  return finish?.kind === "line" ? `${soon}, com os tabuleiros ${and(finish.boards)}` : soon;
}

const way = ({ board, free, target }: Extract<Finish, { kind: "trap" }>) => {
  if (board === target) return "só bloqueia uma das formas de ganhá-lo";
  return free ? "dá jogada livre" : `dá jogada livre ou leva ao ${target}`;
};

const DEEDS = facts<Deed>({
  wins: ({ board }) => `ganha o ${board}`,
  blocks: ({ board }) => `bloqueia no ${board}`,
  setsUp: ({ board }) => `faz dois em linha no ${board}`,
});

export const pt: CoachCatalogue = {
  reasons: {
    winsMatch: "Vence a partida.",
    forcesWin: ({ moves, finish }, rival) =>
      finish?.kind === "trap"
        ? `Prende ${rival}, que perde no ${finish.target}: cada casa do ${finish.board} ${way(finish)}.`
        : `Força a vitória ${how(moves, finish)}.`,
    onlyMove: "É a única jogada possível.",
    onlyDefence: (_, rival) => `Qualquer outra deixa ${rival} forçar a vitória.`,
    fightsOn: (_, rival) => `Nada impede ${rival} de forçar a vitória, mas esta resiste mais.`,
    holdsDraw: "Segura o empate.",
    winsBoardAndThreatens: ({ board, target }) =>
      `Ganha o tabuleiro ${board}; agora o ${target} vale a partida.`,
    winsBoardSafely: ({ board }, rival) =>
      `Ganha o tabuleiro ${board} e manda ${rival} para um que ainda não pode ganhar.`,
    winsBoard: ({ board }) => `Ganha o tabuleiro ${board}.`,
    blocksBoard: ({ board }, rival) =>
      `Bloqueia ${rival}, que ganharia o tabuleiro ${board} com esta casa.`,
    setsUpLine: ({ board }) => `Faz dois em linha no tabuleiro ${board}: mais um o ganha.`,
    safeSend: ({ to }, rival) =>
      `Manda ${rival} para o tabuleiro ${to}, que ainda não pode ganhar. Outras casas entregam um.`,
    avoidsFreeMove: ({ to }, rival) =>
      `Prende ${rival} no tabuleiro ${to}; outras casas dão jogada livre.`,
    noCrispReason: "Parece a mais forte, sem um motivo simples.",
    oneOfSeveral: "Aqui nenhuma jogada se destaca.",
    makesTwoThreats: ({ first, second }) =>
      `Cria dois jeitos de vencer a partida: o tabuleiro ${first} ou o ${second}.`,
    leadsToKeyBoard: ({ board, target }) =>
      `Leva a ganhar o tabuleiro ${board}; depois só falta o ${target}.`,
    leadsToBoard: ({ board }) => `Leva a ganhar o tabuleiro ${board} na jogada seguinte.`,
    earnsFreeMove: ({ board }, rival) =>
      `Leva a uma jogada livre, quando ${rival} escolher a casa do tabuleiro ${board}, que está fechado.`,
    traps: ({ board }, rival) =>
      `Arma uma cilada: no tabuleiro ${board}, ${rival} sempre entrega um tabuleiro ou uma jogada livre.`,
    takesSafeCells: ({ board }, rival) =>
      `Faz dois em linha no tabuleiro ${board}. Se ${rival} mandar para lá, perde esse tabuleiro.`,
    sacrifices: ({ board, gain }) => `Cede o tabuleiro ${board} para ganhar o ${gain}.`,
    blocksLastLine: ({ board }, rival) =>
      `No tabuleiro ${board}, tira de ${rival} a última chance de três tabuleiros em linha.`,
    stopsWin: ({ moves }, rival) =>
      count(moves, {
        one: `Impede ${rival} de vencer a partida na hora.`,
        other: `Impede ${rival} de forçar a vitória em até # jogadas.`,
      }),
    keepsBoard: ({ board }, rival) =>
      `Impede por enquanto que ${rival} ganhe o tabuleiro ${board}.`,
    keepsLastLine: "Mantém a chance de três tabuleiros em linha.",
    avoidsTrap: ({ board }) => `Evita a cilada do tabuleiro ${board}.`,
    deniesFreeMove: (_, rival) => `Por enquanto não dá jogada livre para ${rival}.`,
    waits: ({ board }) => `Deixa o tabuleiro ${board} para depois.`,
    keepsThreat: ({ board }) => `Mantém a ameaça de ganhar o tabuleiro ${board}.`,
    setsUpTwoLines: ({ board }, rival) =>
      `Cria dois jeitos de ganhar o tabuleiro ${board}, e ${rival} só bloqueia um.`,
    keepsOut: ({ board }, rival) =>
      `Deixa ${rival} fora do tabuleiro ${board}, que decidiria a partida.`,
    avoidsThreat: ({ board }, rival) =>
      `Afasta ${rival} dos seus dois em linha no tabuleiro ${board}.`,
    spoilsBoard: ({ board }, rival) => `Deixa ${rival} sem jeito de ganhar o tabuleiro ${board}.`,
    sendsToIdleBoard: ({ to }, rival) =>
      `Manda ${rival} para o tabuleiro ${to}, que não lhe serve para três tabuleiros em linha.`,
    deniesLine: ({ to }, rival) =>
      `Manda ${rival} para o tabuleiro ${to}, onde não consegue fazer dois em linha.`,
    keepsFromCentre: (_, rival) =>
      `Deixa ${rival} fora do tabuleiro central, o que está em mais linhas.`,
    takesCentre: ({ board }) => `Toma o centro do tabuleiro ${board}, que está em quatro linhas.`,
    sendsToSide: ({ to }, rival) =>
      `Manda ${rival} para o tabuleiro ${to}. Um lateral só está em duas linhas, por isso é o que menos serve.`,
    keepsFromKeyBoard: ({ board }, rival) => `Deixa ${rival} fora do tabuleiro ${board}.`,
    guardsThreat: ({ board }, rival) =>
      `Não deixa ${rival} bloquear os dois em linha do tabuleiro ${board}.`,
    noLineLeft:
      "Toda linha de tabuleiros está bloqueada para os dois: qualquer jogada leva ao empate.",
    trapped: (_, rival) =>
      `Nenhuma casa é segura: cada uma dá jogada livre ou manda ${rival} vencer.`,
  },

  faults: {
    missedWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return `Ganhar o tabuleiro ${finish.board} teria vencido a partida.`;
      if (finish?.kind === "trap")
        return `Mandar ${rival} para o ${finish.board} vencia no ${finish.target}: lá cada casa ${way(finish)}.`;
      return `Dava para forçar a vitória ${how(moves, finish)}.`;
    },
    allowsWin: ({ moves, finish }, rival) => {
      if (finish?.kind === "board")
        return finish.free
          ? `Dá jogada livre para ${rival}, que vence a partida no tabuleiro ${finish.board}.`
          : `Manda ${rival} para o tabuleiro ${finish.board}, onde vence a partida.`;
      if (finish?.kind === "trap")
        return `Cai numa cilada: cada casa do ${finish.board} ${way(finish)}, e ${rival} vence no ${finish.target}.`;
      return `Deixa ${rival} forçar a vitória ${how(moves, finish)}.`;
    },
    givesBoard: ({ board }, rival) => `Deixa ${rival} ganhar o tabuleiro ${board}.`,
    givesFreeMove: ({ board, then }, rival) =>
      then
        ? `O tabuleiro ${board} está fechado: ${rival} tem jogada livre e ${say(DEEDS, then)}.`
        : `Dá jogada livre para ${rival}: o tabuleiro ${board} está fechado.`,
    missedBoard: ({ board }) => `Perdeu a chance de ganhar o tabuleiro ${board}.`,
    missedBlock: ({ board }, rival) => `Não bloqueia a linha de ${rival} no tabuleiro ${board}.`,
    noCrispFault: "Havia uma jogada mais forte, por algo que acontece bem depois.",
    allowsTwoThreats: ({ board, first, second }, rival) =>
      `Deixa ${rival} ganhar o tabuleiro ${board}, e depois basta o ${first} ou o ${second}.`,
    missedTwoThreats: ({ board, first, second }) =>
      `Deixou passar o tabuleiro ${board}; depois bastaria o ${first} ou o ${second}.`,
    givesKeyBoard: ({ board, target }, rival) =>
      `Deixa ${rival} ganhar o tabuleiro ${board}, e depois só lhe falta o ${target}.`,
    missedKeyBoard: ({ board, target }) =>
      `Deixou passar o tabuleiro ${board}; depois só faltaria o ${target}.`,
    winsIdleBoard: ({ board }) =>
      `Ganha o tabuleiro ${board}, que não serve para fazer três tabuleiros em linha.`,
    losesLastLine: ({ board }) =>
      `Perde no tabuleiro ${board} a última chance de três tabuleiros em linha.`,
    missedLastLine: ({ board }, rival) =>
      `No tabuleiro ${board}, dava para tirar de ${rival} a última chance de três tabuleiros em linha.`,
    allowsTrap: ({ board }, rival) =>
      `Cai numa cilada: cada casa do tabuleiro ${board} dá a ${rival} um tabuleiro ou uma jogada livre.`,
    missedTrap: ({ board }, rival) =>
      `Deixou passar uma cilada: no tabuleiro ${board}, ${rival} teria de entregar um tabuleiro ou uma jogada livre.`,
    spendsSafeCell: ({ board }) =>
      `Gasta uma casa segura do tabuleiro ${board}, e na volta não sobra nenhuma.`,
    missedThreat: ({ board }) => `Perde a chance de fazer dois em linha no tabuleiro ${board}.`,
    missedSacrifice: ({ board, gain }) =>
      `Deixou passar uma troca: ceder o tabuleiro ${board} para ganhar o ${gain}.`,
    takesTooSoon: ({ board }) =>
      `Ganha o tabuleiro ${board} cedo demais: podia esperar, e um fechado dá jogadas livres.`,
    givesBoardLater: ({ board }, rival) =>
      `Deixa ${rival} ganhar o tabuleiro ${board} em duas jogadas.`,
    missedBoardLater: ({ board }) =>
      `Deixou passar um jeito de ganhar o tabuleiro ${board} em duas jogadas.`,
    givesFreeMoveLater: ({ board }, rival) =>
      `Acaba dando jogada livre para ${rival}, porque o tabuleiro ${board} está fechado.`,
    missedFreeMove: (_, rival) => `Com outra jogada, ${rival} acaba dando uma jogada livre.`,
    allowsBlock: ({ board }, rival) => `Deixa ${rival} bloquear a linha do tabuleiro ${board}.`,
    opensNeededBoard: ({ board }, rival) =>
      `Manda ${rival} para o tabuleiro ${board}, que decidiria a partida.`,
    allowsThreat: ({ board }, rival) => `Deixa ${rival} fazer dois em linha no tabuleiro ${board}.`,
    allowsEscape: ({ to }, rival) =>
      to
        ? `Aí ${rival} manda você para o tabuleiro ${to}, e a vitória certa escapa.`
        : `Deixa ${rival} escapar: já não há vitória certa.`,
    opensKeyBoard: ({ board }, rival) =>
      `Manda ${rival} para o tabuleiro ${board}, que lhe daria dois tabuleiros de uma linha.`,
    sendsToThreat: ({ board }, rival) =>
      `Manda ${rival} para o tabuleiro ${board}, onde já tem dois em linha.`,
    sendsToCentre: (_, rival) =>
      `Manda ${rival} para o tabuleiro central, o que está em mais linhas.`,
  },

  ideas: {
    win: ({ moves }) =>
      count(moves, {
        one: "Você pode vencer a partida agora.",
        other: "Você pode forçar a vitória em até # jogadas.",
      }),
    onlyMove: "Só há uma jogada possível.",
    defend: (_, rival) => `Cuidado: só uma jogada impede ${rival} de forçar a vitória.`,
    winBoard: ({ board }) => `Procure um jeito de ganhar o tabuleiro ${board}.`,
    block: ({ board }, rival) =>
      `Cuidado: ${rival} tem dois em linha no tabuleiro ${board}. Consegue bloquear?`,
    setUp: ({ board }) => `Procure fazer dois em linha no tabuleiro ${board}.`,
    avoidFreeMove: ({ gift }, rival) =>
      gift
        ? `Não dê jogada livre a ${rival}: ganharia o tabuleiro ${gift}.`
        : `Um tabuleiro fechado daria jogada livre a ${rival}.`,
    compare: (_, rival) => `Compare as duas casas acesas: para onde cada uma manda ${rival}?`,
    twoThreats: "Procure dois jeitos de vencer a partida.",
    trap: (_, rival) => `Procure mandar ${rival} para onde nenhuma casa é segura.`,
    sacrifice: (_, rival) => `Procure uma troca: ceda um tabuleiro a ${rival} e ganhe outro.`,
    earnFreeMove: "Procure um jeito de ganhar uma jogada livre.",
    lastLine: (_, rival) =>
      `Procure tirar de ${rival} a última chance de três tabuleiros em linha.`,
    avoidThreat: ({ board }, rival) =>
      `Não mande ${rival} para onde tem dois em linha, como no tabuleiro ${board}.`,
    avoidLoss: ({ board }, rival) =>
      `Não mande ${rival} para o tabuleiro ${board}: ganharia a partida.`,
    keepOut: ({ board }, rival) =>
      `Não mande ${rival} para o tabuleiro ${board}, o único que falta.`,
    spoil: ({ board }, rival) => `Tire de ${rival} o último jeito de ganhar o tabuleiro ${board}.`,
    sendToIdleBoard: (_, rival) =>
      `Mande ${rival} para um tabuleiro que não lhe sirva para três em linha.`,
    denyLine: ({ board }, rival) =>
      `Não mande ${rival} para o tabuleiro ${board}: faria dois em linha.`,
    keepFromCentre: (_, rival) =>
      `O tabuleiro central é o que mais importa. Deixe ${rival} de fora.`,
    takeCentre: "Qual casa está em mais linhas?",
    sendToSide: (_, rival) =>
      `Os tabuleiros laterais estão em menos linhas. Dá para mandar ${rival} para um?`,
    noDanger: (_, rival) => `Aqui nenhuma casa dá a ${rival} um tabuleiro ou uma jogada livre.`,
    keepFromKeyBoard: ({ board, beside }, rival) =>
      `Não mande ${rival} para o tabuleiro ${board}: está em linha com o ${beside}.`,
    guard: ({ board }, rival) => `Não mande ${rival} bloquear a sua linha do tabuleiro ${board}.`,
    countLines: "Alguém ainda pode fazer três tabuleiros em linha?",
    findSafety: (_, rival) => `Cuidado: ${rival} está prestes a vencer. Veja aonde leva cada casa.`,
  },

  stakes: {
    lostWin: "Aqui escapou uma vitória certa",
    allowedLoss: (_, rival) => `Isto deu a ${rival} uma vitória certa`,
    lostLead: (_, rival) => `Isto deixou ${rival} voltar ao jogo`,
    fellBehind: (_, rival) => `Isto pôs ${rival} bem na frente`,
  },

  tricks: {
    line: ({ board }) => `O tabuleiro ${board} completou três tabuleiros em linha.`,
    twoThreats: ({ first, second }, rival) =>
      `Bastava o tabuleiro ${first} ou o ${second}, e ${rival} não podia guardar os dois.`,
    sacrifice: ({ board, target }, rival) =>
      `Você deixou o tabuleiro ${board} para ${rival} e chegou ao ${target}.`,
    trap: ({ board, target }) =>
      `Cada casa livre do tabuleiro ${board} deixava você entrar no ${target}.`,
    noDefence: ({ target }, rival) =>
      `Nenhuma jogada de ${rival} impedia você de ganhar o tabuleiro ${target}.`,
  },

  landings: {
    unmarked: ({ to }, rival) =>
      `Esta jogada leva ao tabuleiro ${to}, onde ${rival} ainda não tem nada.`,
    blocked: ({ to }, rival) =>
      `Esta jogada leva ao tabuleiro ${to}, onde ${rival} não faz dois em linha.`,
    unready: ({ to }, rival) =>
      `Esta jogada leva ao tabuleiro ${to}, que ${rival} ainda não pode ganhar.`,
  },

  missedPoint: "Outra jogada consegue mais.",

  tryThis: "Tente esta jogada",

  asGood: "As outras casas acesas valem o mesmo.",

  sureWin: "Há uma vitória escondida",

  worths: {
    yours: {
      decides: ({ board }) => `Com o ${board}, você venceria a partida.`,
      pairs: ({ board }) => `Com o ${board}, você teria dois tabuleiros em linha.`,
      inReach: ({ board }) => `Com jogada livre, você ganharia o ${board}.`,
    },
    theirs: {
      decides: ({ board }, name) => `Com o ${board}, ${name} venceria a partida.`,
      pairs: ({ board }, name) => `Com o ${board}, ${name} teria dois tabuleiros em linha.`,
      inReach: ({ board }, name) => `Com jogada livre, ${name} ganharia o ${board}.`,
    },
    centre: "O tabuleiro central está em mais linhas.",
  },

  prices: {
    waits: ({ board, isSafe }, rival) =>
      isSafe
        ? `Não há pressa de ganhar o ${board}: ${rival} não tem dois em linha lá.`
        : `Você poderia ganhar já o ${board}, mas esta jogada importa mais.`,
    evens: ({ board, isBetter }, rival) =>
      isBetter
        ? `Também cede o ${board} a ${rival}, mas o seu está em mais linhas.`
        : `Também cede o ${board} a ${rival}, mas aqui um tabuleiro por outro é uma boa troca.`,
    givesBoard: ({ board }, rival) =>
      `Cede o ${board} a ${rival}, mas parece o melhor a longo prazo.`,
    givesFreeMove: (_, rival) =>
      `Dá jogada livre para ${rival}, mas parece o melhor a longo prazo.`,
    winningFrees: ({ board }, rival) => `Ganhar já o ${board} daria jogada livre para ${rival}.`,
    winningGives: ({ board, gift }, rival) => `Ganhar já o ${board} daria o ${gift} para ${rival}.`,
    winningOpens: ({ board, to, beside }, rival) =>
      beside
        ? `Ganhar já o ${board} mandaria ${rival} para o ${to}, em linha com o seu ${beside}.`
        : `Ganhar já o ${board} mandaria ${rival} para o tabuleiro central.`,
    idleBoard: ({ board }) => `O ${board} pode esperar: não serve para três em linha.`,
    givesIdleBoard: ({ board }, rival) => `O ${board} não serve a ${rival} para três em linha.`,
    trades: ({ board, gain }, rival) =>
      `Se ${rival} ganhar o ${board}, você entra no ${gain} e o ganha.`,
    tradesForFreeMove: ({ board, gain }, rival) =>
      gain
        ? `Se ${rival} ganhar o ${board}, você tem jogada livre e ganha o ${gain}.`
        : `Se ${rival} ganhar o ${board}, você tem jogada livre.`,
    givesIdleMove: (_, rival) => `Com a jogada livre, ${rival} não ganha nenhum tabuleiro.`,
    noSafeMove: (_, rival) => `Aqui toda casa dá a ${rival} um tabuleiro ou jogada livre.`,
  },
};
