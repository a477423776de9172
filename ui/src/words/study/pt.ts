// Brazilian Portuguese. The glossary is in ../pt.ts.

import { grammar } from "../grammar";
import type { StudyCatalogue } from "./en";

const { count } = grammar("pt");

export const pt: StudyCatalogue = {
  review: {
    title: "Revisão",
    previous: "Jogada anterior",
    next: "Próxima jogada",
    playOn: "Jogar daqui",
    backToGame: "Ver partida",
    graph: "Chances de vitória, jogada a jogada",
    progress: (done, total) => `Revisando a jogada ${done} de ${total}`,
    accuracy: "precisão",
    allMoves: "Todas as jogadas",
    columns: { move: "Jogada", grade: "Nota", chances: "Chances de X" },
    start: "Posição inicial",
    played: (number, mark, move) => `Jogada ${number}: ${mark} jogou ${move}`,
    youPlayed: (move) => `Você jogou ${move}`,
    theyPlayed: (mark, move) => `${mark} jogou ${move}`,
    better: (move) => `Melhor: ${move}`,
    stronger: (move) => `${move} era um pouco mais forte.`,
    watch: "Ver",
    rewind: "Voltar",
    tapGold: "Jogue na casa dourada para testar esta linha.",
    step: (number, mark, cell) => `Passo ${number}, ${mark}: ${cell}.`,
    events: {
      wins: (board) => `ganha o tabuleiro ${board}`,
      draws: (board) => `empata o tabuleiro ${board}`,
      winsMatch: "vence a partida",
      drawsMatch: "empata a partida",
    },
    exploring: "Testando outras jogadas",
    best: (mark, move, reason) => `A melhor para ${mark}: ${move}. ${reason}`,
    chances: (mark, percent) => `${mark} tem ${percent} de chance.`,
    fell: (mark, before, after) => `As chances de ${mark} caíram de ${before} para ${after}.`,
    provenWin: (mark) => `${mark} pode forçar a vitória.`,
    provenDraw: "Com as melhores jogadas, dá empate.",
    invitation: "Jogue no tabuleiro para testar outras jogadas.",
    grades: {
      best: "A melhor",
      good: "Boa",
      inaccuracy: "Imprecisão",
      mistake: "Erro",
      blunder: "Erro grave",
    },
    story: "Resumo",
    dealt: "Esta jogada veio sorteada",
    ready: "A revisão está pronta.",
  },

  learn: {
    title: "Aprender",
    intro: "Sete lições curtas para jogar, uns três minutos ao todo.",
    completed: "Concluída",
    nextLesson: "Próxima lição",
    courseDone: "Agora já sabe todas as regras.",
    lessons: {
      nineBoards: "Os nove tabuleiros",
      sending: "Mandar o adversário",
      winningBoard: "Ganhar um tabuleiro",
      freeMove: "A jogada livre",
      badSend: "Cuidado ao mandar",
      draws: "Empates",
      winningMatch: "Vencer a partida",
    },
    steps: {
      firstMark: {
        task: "Nove tabuleiros pequenos formam um grande. Marque seu X no do meio, o tabuleiro 5.",
        praise: "Boa. Os tabuleiros vão de 1 a 9, e a primeira jogada vale em qualquer um.",
      },
      sendOpponent: {
        task: "Sua casa manda O para o tabuleiro na mesma posição. Mande O para o 3, em cima à direita.",
        praise: "Casa superior direita, tabuleiro superior direito: O teve que jogar lá.",
      },
      followSend: {
        task: "A casa escolhida por O fica embaixo à esquerda. Jogue no tabuleiro que ela indica.",
        praise: "Isso. Cada jogada define o tabuleiro do adversário.",
      },
      takeBoard: {
        task: "Três em linha ganham um tabuleiro pequeno. Ganhe o tabuleiro 5.",
        praise: "O tabuleiro 5 é seu. Agora está fechado: ninguém mais joga nele.",
      },
      blockBoard: {
        task: "No tabuleiro 5, O tem dois em linha. Bloqueie a linha.",
        praise: "Bloqueada. Agora O não completa essa linha.",
      },
      useFreeMove: {
        task: "Você caiu no tabuleiro 5, que está fechado, então jogue onde quiser. Ache um tabuleiro para ganhar.",
        praise: "Essa é a jogada livre: quem cai em um tabuleiro fechado pode escolher.",
      },
      keepBoardSafe: {
        task: "Duas casas ganham o tabuleiro 5. Escolha a que não deixa O ganhar outro.",
        praise: "Boa visão. Olhe sempre o tabuleiro para onde você manda O.",
      },
      denyFreeMove: {
        task: "Duas casas ganham o tabuleiro 8. Escolha a que não dá jogada livre para O.",
        praise: "Certo. Agora O tem que jogar no tabuleiro 6, sem escolha.",
      },
      drawBoard: {
        task: "Você já não pode ganhar o tabuleiro 5, mas O pode. Não deixe.",
        praise: "Um tabuleiro cheio e sem linha fica empatado. Não conta para ninguém.",
      },
      drawMatch: {
        task: "Só o tabuleiro 9 está aberto, e com ele O venceria. Salve a partida.",
        praise: "Todos os tabuleiros fecharam e ninguém tem três em linha: deu empate.",
      },
      winMatch: {
        task: "Três tabuleiros em linha vencem a partida. A jogada é livre: vença.",
        praise: "Você venceu a partida!",
      },
    },
    slips: {
      otherBoard: ({ board, wanted }) => `Esse é o tabuleiro ${board}. Procure o ${wanted}.`,
      sendsElsewhere: ({ to, wanted }) =>
        `Essa casa manda O para o tabuleiro ${to}, não para o ${wanted}.`,
      noLine: "Isso não faz três em linha.",
      noBlock: ({ board }) => `Assim O ainda pode fazer três em linha no tabuleiro ${board}.`,
      givesBoard: ({ board }) => `Isso manda O para o tabuleiro ${board}, e O ganha lá.`,
      givesFreeMove: ({ board }) =>
        `O tabuleiro ${board} está fechado, então O jogaria onde quisesse.`,
      noMatchLine: ({ board }) =>
        `Isso ganha o tabuleiro ${board}, mas não três tabuleiros em linha.`,
    },
  },

  puzzles: {
    title: "Desafios",
    daily: "Desafio do dia",
    winIn: (moves) => `Vença em ${moves}`,
    winInAtLeast: (moves) => `Vença em ${moves} ou mais`,
    solvedCount: (solved, total) => `Resolvidos: ${solved} de ${total}`,
    mistakes: "Meus erros",
    noMistakes: "Jogue uma partida, e seus erros viram desafios aqui.",
    goal: (mark, moves) =>
      count(moves, { one: `${mark} vence em # jogada`, other: `${mark} vence em # jogadas` }),
    improve: (mark) => `Melhore a jogada de ${mark}`,
    youPlayed: (move) => `Na partida foi ${move}.`,
    keepGoing: "Certo. Continue.",
    checking: "Conferindo sua jogada",
    slower: "Essa também vence",
    quicker: "Há um caminho mais rápido. Consegue achar?",
    better: "Melhor, e ainda tem mais",
    findTheBest: "Consegue achar a melhor jogada?",
    wrong: "Essa não",
    solved: "Resolvido!",
    improved: "Essa jogada é melhor.",
    lastOne: "Esse foi o último.",
    skip: "Pular",
    backToReview: "Voltar à revisão",
  },
};
