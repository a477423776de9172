// Brazilian Portuguese. Board: tabuleiro; cell: casa; match: partida; send: mandar;
// free move: jogada livre; draw: empate. A `place` is an adjective that follows "casa".

import type { Catalogue } from "./en";
import { grammar } from "./grammar";

const { count, and } = grammar("pt");

/** The plural rules make zero singular, but a score reads "0 vitórias". */
const tally = (n: number, one: string, other: string) =>
  count(n, n === 0 ? { other } : { one, other });

export const pt: Catalogue = {
  common: {
    back: "Voltar",
    menu: "Menu",
    close: "Fechar",
    cancel: "Cancelar",
    next: "Próximo",
    done: "Pronto",
    tryAgain: "Tentar de novo",
    you: "Você",
    cpu: "CPU",
    player: (which) => `Jogador ${which}`,
    versus: (first, second) => `${first} contra ${second}`,
    versusCpu: (name, level) => `vs ${name}, ${level}`,
    practice: (level) => `Treino, ${level}`,
    moveNumber: (number) => `Jogada ${number}`,
    moves: (n) => tally(n, "# jogada", "# jogadas"),
    outOf: (done, total) => `${done} de ${total}`,
  },

  levels: {
    beginner: { name: "Iniciante", suits: "Para crianças e primeiras partidas" },
    easy: { name: "Fácil", suits: "Para quem já sabe as regras" },
    medium: { name: "Médio", suits: "Para quem pensa aonde manda" },
    hard: { name: "Difícil", suits: "Para quem joga sempre" },
    expert: { name: "Expert", suits: "Para quem joga bem e com cuidado" },
    master: { name: "Mestre", suits: "Força total, para campeões" },
  },

  opponents: {
    matchMe: { label: "No meu nível", detail: "Joga com a sua força e cresce com você" },
    anyStrength: "Qualquer força",
    strength: (strength) => `Força ${strength}`,
    range: (min, max) => `de ${min} a ${max}`,
    medal: "Medalha: vencido sem ajuda",
  },

  rating: {
    title: "Sua força",
    name: "força",
    provisional: "força provisória",
    inMonth: (change) => `${change} em 30 dias`,
    settling: "Ela se firma conforme você joga contra a CPU.",
    meaning: "Ela só compara você com as dificuldades deste jogo.",
    overTime: "Sua força ao longo do tempo, desde o início",
    below: (value, level) => `${value}, abaixo de ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} e ${upper}`,
    above: (value, level) => `${value}, acima de ${level}`,
    countsAsLoss: "Para a sua força, isso conta como derrota.",
    restartWarning: "As jogadas feitas se perdem. Para a sua força, isso conta como derrota.",
    show: "Mostrar minha força",
    showDetail: "Mesmo oculta, ela guia o “No meu nível”.",
  },

  rank: {
    level: (level) => `Nível ${level}`,
    toNext: (n) => tally(n, "# ponto para o próximo nível", "# pontos para o próximo nível"),
    earned: (n) => tally(n, "+# ponto", "+# pontos"),
    levelUp: "Subiu de nível!",
  },

  menu: {
    resume: "Continuar",
    playCpu: "Contra a CPU",
    cpuSetup: (level, mark) => `${level} · você é ${mark}`,
    cpuOptions: "Escolher dificuldade e lado",
    twoPlayer: "2 jogadores",
    onThisDevice: "Neste aparelho",
    twoPlayerOptions: "Nomes e posição",
    unfinished: "Você tem uma partida em andamento",
    newMatch: "Nova partida",
    replaces: "Uma nova a substitui.",
  },

  board: {
    name: "Tabuleiro do jogo",
    instructions:
      "Use as setas para mover e Enter para jogar. O ponto de interrogação mostra todas as teclas.",
    places: [
      "superior esquerda",
      "superior central",
      "superior direita",
      "central esquerda",
      "central",
      "central direita",
      "inferior esquerda",
      "inferior central",
      "inferior direita",
    ],
    cell: (board, place, facts) => [`Tabuleiro ${board}`, `casa ${place}`, ...facts].join(", "),
    empty: "vazia",
    sends: (mark, board) => `manda ${mark} para o tabuleiro ${board}`,
    frees: (mark) => `dá jogada livre para ${mark}`,
    ends: "encerra a partida",
    lastMove: "última jogada",
    suggested: "jogada sugerida",
    open: (board) => `O tabuleiro ${board} está aberto.`,
    won: (board, mark) => `O tabuleiro ${board} é de ${mark}.`,
    drawn: (board) => `O tabuleiro ${board} ficou empatado.`,
    played: (mark, board, place) => `${mark} jogou no tabuleiro ${board}, casa ${place}.`,
    noMoves: "Ainda não houve nenhuma jogada.",
    undone: "Jogada desfeita.",
    suggestion: (board, place) => `Tente o tabuleiro ${board}, casa ${place}.`,
  },

  match: {
    title: "Partida",
    undo: "Desfazer",
    hint: "Dica",
    restart: "Reiniciar",
    pause: "Pausar",
    paused: "Em pausa",
    resume: "Continuar",
    fullscreen: "Tela cheia",
    exitFullscreen: "Sair da tela cheia",
    restartQuestion: "Reiniciar a partida?",
    restartWarning: "As jogadas feitas se perdem, e a partida não conta.",
    boards: () => "tab.",
    yourTurn: "Sua vez",
    waiting: "Na espera",
    winner: "Venceu",
    pairScore: (wins, losses) => `Placar ${wins}–${losses}`,
    playIn: (board) => `Jogue no tabuleiro ${board}`,
    playAnywhere: "Jogue onde quiser",
    playInLit: "Jogue no tabuleiro aceso",
    notThere: "Você não pode jogar aí.",
    toPlayIn: (mark, board) => `${mark} joga no tabuleiro ${board}.`,
    toPlayAnywhere: (mark) => `${mark} joga em qualquer tabuleiro.`,
    opening: "A casa que você escolhe define o tabuleiro do adversário.",
    sentBy: (mark, place) => `Casa escolhida por ${mark}: ${place}.`,
    sentToClosed: (board) => `O tabuleiro ${board} está fechado: jogada livre.`,
    freeMove: "A jogada é livre.",
    sends: (mark, board) => `Isso manda ${mark} para o tabuleiro ${board}.`,
    sendsToDashed: (mark) => `Isso manda ${mark} para o tabuleiro tracejado.`,
    frees: (mark) => `Isso dá jogada livre para ${mark}.`,
    ends: "Esta jogada encerra a partida.",
    tapAgain: "Toque de novo para jogar.",
    thinking: (name) => `${name} está pensando`,
    findingHint: "Buscando a melhor jogada",
    hintAgain: "Toque em Dica de novo para ver a jogada.",
    players: "Jogadores",
    resign: "Desistir",
    resignQuestion: (name) => `${name} desiste?`,
    resignWarning: (winner) => `A partida termina, e ${winner} vence.`,
    resignToCpuQuestion: "Desistir da partida?",
    agreeDraw: "Combinar empate",
    drawQuestion: "Os dois aceitam o empate?",
    drawWarning: "A partida termina, e ninguém vence.",
    noLineLeft: "Não restam linhas",
    callDraw: "Declarar empate",
    draws: (n) => tally(n, "# empate", "# empates"),
    timeLeft: "Tempo restante",
    lowOnTime: (mark) => `${mark} está com pouco tempo.`,
  },

  result: {
    youWin: "Você venceu!",
    wins: (name) => `${name} venceu!`,
    draw: "Deu empate",
    line: (boards) => `Os tabuleiros ${and(boards)} formam uma linha.`,
    noLine: "Todos os tabuleiros fecharam, e ninguém fez linha.",
    onlyALineWins: "Ninguém fez linha. Ter mais tabuleiros não basta para vencer.",
    noLineLeft: "Ninguém mais podia fazer linha.",
    agreed: "Os dois jogadores concordaram.",
    resigned: (name) => `${name} desistiu.`,
    youResigned: "Você desistiu.",
    outOfTime: (name) => `${name} ficou sem tempo.`,
    outOfTimeDrawn: (name) => `${name} ficou sem tempo, mas o rival não podia mais fazer linha.`,
    causes: {
      line: "Três tabuleiros em linha",
      allClosed: "Todos os tabuleiros fechados",
      noLineLeft: "Sem linhas possíveis",
      agreement: "Por acordo",
      resignation: "Por desistência",
      time: "O tempo acabou",
    },
    playAgain: "Jogar de novo",
    rematch: "Revanche",
    review: "Revisar",
    points: "pontos",
    tryLevel: (level) => `Tentar o ${level}`,
    winningRun: (level) => `Você não para de vencer. Que tal o ${level}?`,
    losingRun: (level) => `Fase dura. O ${level} pode ser mais divertido.`,
  },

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

  badBackups: {
    cut: "Este backup está incompleto. Copie ou baixe de novo.",
    foreign: "Este arquivo não é um backup deste jogo.",
    newer: "Este backup é de uma versão mais nova. Atualize o app para restaurá-lo.",
    damaged: "Este backup está danificado.",
    tooLarge: ({ limitMib }) => `Este arquivo é grande demais: o limite é de ${limitMib} MiB.`,
    notUtf8: "Este backup foi salvo de novo em outra codificação de texto. Use o arquivo original.",
  },

  guide: {
    title: "Como jogar",
    summary: "As regras e seis dicas de estratégia",
    rules: "As regras",
    tips: "Estratégia",
    notation:
      "Uma jogada como 5-3 significa tabuleiro 5, casa 3. Ambos são numerados de 1 a 9, na ordem de leitura.",
    topics: {
      send: {
        title: "Sua casa define o próximo tabuleiro",
        text: "X começa onde quiser. Depois, a casa em que você joga indica o tabuleiro em que o adversário deve jogar.",
      },
      board: {
        title: "Três em linha ganham um tabuleiro",
        text: "Um tabuleiro ganho ou cheio se fecha. Cheio e sem linha, fica empatado e não conta para ninguém.",
      },
      free: {
        title: "Tabuleiro fechado, jogada livre",
        text: "Se mandarem você para um tabuleiro fechado, jogue em qualquer um que esteja aberto.",
      },
      win: {
        title: "Três tabuleiros em linha vencem",
        text: "Se todos fecharem sem formar linha, dá empate, não importa quem tem mais tabuleiros.",
      },
      plan: {
        title: "Pense para onde manda",
        text: "Cada jogada faz duas coisas. Escolha o tabuleiro que o adversário recebe, não só a casa que você quer.",
      },
      beyond: {
        title: "Olhe além deste tabuleiro",
        text: "Antes de ganhar um tabuleiro, veja o que a mesma jogada entrega. A troca é boa se o seu importa mais.",
      },
      closed: {
        title: "Cuidado com os fechados",
        text: "Uma casa que aponta para um tabuleiro fechado dá jogada livre ao adversário. Quem joga bem faz você pagar por isso.",
      },
      line: {
        title: "Construa uma linha",
        text: "Os tabuleiros só contam em linha. Pelo centro passam quatro linhas; por um canto, três; por um lado, duas.",
      },
      guard: {
        title: "Atenção às ameaças",
        text: "Antes de mandar o adversário para um tabuleiro, veja se ele tem dois em linha ali.",
      },
      indicator: {
        title: "Observe o contorno",
        text: "Um contorno contínuo mostra onde jogar. Segure uma casa ou aponte para ela, e um tracejado mostra para onde ela manda.",
      },
    },
  },

  statistics: {
    title: "Estatísticas",
    empty: "Termine uma partida para ver seus resultados aqui.",
    againstCpu: "Contra a CPU",
    wins: "Vitórias",
    draws: "Empates",
    losses: "Derrotas",
    streak: "Vitórias seguidas",
    bestStreak: "Melhor sequência",
    withHelp: "Vitórias com ajuda",
    recent: "Últimos resultados",
    byLevel: "Por dificuldade",
    record: (wins, draws, losses) =>
      [
        tally(wins, "# vitória", "# vitórias"),
        tally(draws, "# empate", "# empates"),
        tally(losses, "# derrota", "# derrotas"),
      ].join(" · "),
    levelDetail: (best, withHelp) => `Melhor sequência: ${best} · Com ajuda: ${withHelp}`,
    notPlayed: "Ainda sem partidas",
    twoPlayer: "Dois jogadores",
    winsOf: (mark) => `Vitórias de ${mark}`,
    reset: "Zerar",
    resetAll: "Zerar estatísticas",
    resetQuestion: "Zerar todas as estatísticas?",
    resetWarning: "Resultados, sequências, placares e seu nível recomeçam. O histórico é mantido.",
    results: { win: "Vitória", draw: "Empate", loss: "Derrota" },
  },

  history: {
    title: "Histórico",
    empty: "As partidas terminadas aparecem aqui, prontas para revisão.",
    newer: "Recentes",
    older: "Antigas",
    withHint: "com dica",
    withUndo: "com jogada desfeita",
    withBoth: "com dica e jogada desfeita",
  },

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
    notCopied: "A área de transferência recusou. Selecione o texto e copie.",
    pasteTitle: "Colar uma partida",
    pasteLabel: "Jogadas, uma posição ou um link",
    paste: "Colar",
    share: "Compartilhar",
    notPasted: "A área de transferência recusou. Cole o texto direto na caixa.",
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

  settings: {
    title: "Ajustes",
    opponent: "Dificuldade e lado",
    level: "Dificuldade",
    side: "Seu lado",
    sides: { x: "X, primeiro", o: "O, segundo", turns: "Alternar" },
    nameOf: (number) => `Nome do jogador ${number}`,
    seating: "Posição",
    seatings: { sideBySide: "Lado a lado", faceToFace: "Frente a frente" },
    help: "Permitir dicas e desfazer",
    whoIs: (number) => `Quem é o jogador ${number}`,
    correctName: "Corrigir este nome",
    guest: "Visitante",
    starts: (name) => `${name} começa, com X.`,
    clocks: "Relógios",
    clocksDetail: "Em novas partidas. Quem fica sem tempo perde.",
    paces: {
      off: "Sem relógios",
      quick: "Rápido",
      steady: "Normal",
      relaxed: "Tranquilo",
      custom: "Um tempo para cada um",
    },
    timeOf: (name) => `Tempo de ${name}`,
    increment: "Acréscimo a cada jogada",
    resetScore: "Zerar placar",
    resetScoreQuestion: "Zerar o placar?",
    resetScoreWarning: "O placar destes dois jogadores volta a 0–0.",
    controls: "Controles",
    confirmMoves: "Confirmar jogadas",
    confirmMovesDetail: "O primeiro toque mostra a jogada, e o segundo confirma.",
    haptics: "Vibração",
    sound: "Som",
    effects: "Efeitos sonoros",
    effectsVolume: "Volume dos efeitos",
    music: "Música",
    musicVolume: "Volume da música",
    appearance: "Aparência",
    lightOrDark: "Tema",
    appearances: { system: "Sistema", light: "Claro", dark: "Escuro" },
    language: "Idioma",
    systemLanguage: "Igual ao do sistema",
  },

  shortcuts: {
    title: "Atalhos de teclado",
    keys: { enter: "Enter", space: "Espaço", shift: "Shift", escape: "Esc" },
    move: "Andar pelo tabuleiro",
    play: "Jogar na casa",
    cell: "Ir para essa casa",
    board: "Ir para esse tabuleiro",
    lastMove: "Ler a última jogada",
    bigBoard: "Ler o tabuleiro grande",
    hint: "Pedir uma dica",
    undo: "Desfazer uma jogada",
    back: "Pausar ou voltar",
    list: "Mostrar esta lista",
  },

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
};
