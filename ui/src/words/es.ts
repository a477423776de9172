// Spanish. Board: tablero; cell: casilla; match: partida; send: enviar; free move: jugada libre;
// draw: empate. A `place` is an adjective that follows "casilla".

import type { Catalogue } from "./en";
import { grammar } from "./grammar";

const { count, and } = grammar("es");

export const es: Catalogue = {
  common: {
    back: "Atrás",
    menu: "Menú",
    close: "Cerrar",
    cancel: "Cancelar",
    next: "Siguiente",
    done: "Listo",
    tryAgain: "Reintentar",
    you: "Tú",
    cpu: "CPU",
    player: (which) => `Jugador ${which}`,
    versus: (first, second) => `${first} contra ${second}`,
    versusCpu: (name, level) => `vs ${name}, ${level}`,
    practice: (level) => `Práctica, ${level}`,
    moveNumber: (number) => `Jugada ${number}`,
    moves: (n) => count(n, { one: "# jugada", other: "# jugadas" }),
    outOf: (done, total) => `${done} de ${total}`,
  },

  levels: {
    beginner: { name: "Inicial", suits: "Para peques y primeras partidas" },
    easy: { name: "Fácil", suits: "Si ya conoces las reglas" },
    medium: { name: "Medio", suits: "Si piensas adónde envías" },
    hard: { name: "Difícil", suits: "Si juegas a menudo" },
    expert: { name: "Experto", suits: "Si juegas bien y con cuidado" },
    master: { name: "Maestro", suits: "A toda potencia, para campeones" },
  },

  opponents: {
    matchMe: { label: "A mi nivel", detail: "Juega con tu fuerza y mejora contigo" },
    anyStrength: "Cualquier fuerza",
    strength: (strength) => `Fuerza ${strength}`,
    range: (min, max) => `de ${min} a ${max}`,
    medal: "Medalla: superado sin ayuda",
  },

  rating: {
    title: "Tu fuerza",
    name: "fuerza",
    provisional: "fuerza provisional",
    inMonth: (change) => `${change} en 30 días`,
    settling: "Se asienta a medida que juegas contra la CPU.",
    meaning: "Solo te compara con las dificultades de este juego.",
    overTime: "Tu fuerza con el tiempo, desde el principio",
    below: (value, level) => `${value}, por debajo de ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} y ${upper}`,
    above: (value, level) => `${value}, por encima de ${level}`,
    countsAsLoss: "Para tu fuerza, cuenta como derrota.",
    restartWarning: "Se pierden las jugadas hechas. Para tu fuerza, cuenta como derrota.",
    show: "Mostrar mi fuerza",
    showDetail: "Aunque la ocultes, guía a «A mi nivel».",
  },

  rank: {
    level: (level) => `Nivel ${level}`,
    toNext: (n) =>
      count(n, { one: "# punto para subir de nivel", other: "# puntos para subir de nivel" }),
    earned: (n) => count(n, { one: "+# punto", other: "+# puntos" }),
    levelUp: "¡Subes de nivel!",
  },

  menu: {
    resume: "Continuar",
    playCpu: "Contra la CPU",
    cpuSetup: (level, mark) => `${level} · eres ${mark}`,
    cpuOptions: "Elegir dificultad y ficha",
    twoPlayer: "2 jugadores",
    onThisDevice: "En este dispositivo",
    twoPlayerOptions: "Nombres y posición",
    unfinished: "Tienes una partida a medias",
    newMatch: "Nueva partida",
    replaces: "Una nueva la sustituye.",
  },

  board: {
    name: "Tablero de juego",
    instructions:
      "Muévete con las flechas y juega con Intro. El signo de interrogación muestra todas las teclas.",
    places: [
      "superior izquierda",
      "superior central",
      "superior derecha",
      "central izquierda",
      "central",
      "central derecha",
      "inferior izquierda",
      "inferior central",
      "inferior derecha",
    ],
    cell: (board, place, facts) => [`Tablero ${board}`, `casilla ${place}`, ...facts].join(", "),
    empty: "vacía",
    sends: (mark, board) => `envía a ${mark} al tablero ${board}`,
    frees: (mark) => `da jugada libre a ${mark}`,
    ends: "termina la partida",
    lastMove: "última jugada",
    suggested: "jugada sugerida",
    open: (board) => `El tablero ${board} está abierto.`,
    won: (board, mark) => `El tablero ${board} es de ${mark}.`,
    drawn: (board) => `El tablero ${board} quedó en empate.`,
    played: (mark, board, place) => `${mark} jugó en el tablero ${board}, casilla ${place}.`,
    noMoves: "Aún no hay ninguna jugada.",
    undone: "Jugada deshecha.",
    suggestion: (board, place) => `Prueba el tablero ${board}, casilla ${place}.`,
  },

  match: {
    title: "Partida",
    undo: "Deshacer",
    hint: "Pista",
    restart: "Reiniciar",
    pause: "Pausa",
    paused: "En pausa",
    resume: "Continuar",
    fullscreen: "Pantalla completa",
    exitFullscreen: "Salir de pantalla completa",
    restartQuestion: "¿Reiniciar la partida?",
    restartWarning: "Se pierden las jugadas hechas y la partida no cuenta.",
    boards: () => "tabl.",
    yourTurn: "Te toca",
    waiting: "En espera",
    winner: "Victoria",
    pairScore: (wins, losses) => `Total ${wins}–${losses}`,
    playIn: (board) => `Juega en el tablero ${board}`,
    playAnywhere: "Juega donde quieras",
    playInLit: "Juega en el iluminado",
    notThere: "Ahí no puedes jugar.",
    toPlayIn: (mark, board) => `${mark} juega en el tablero ${board}.`,
    toPlayAnywhere: (mark) => `${mark} juega en cualquier tablero.`,
    opening: "La casilla que elijas decide el tablero de tu rival.",
    sentBy: (mark, place) => `${mark} eligió la casilla ${place}.`,
    sentToClosed: (board) => `El tablero ${board} está cerrado: jugada libre.`,
    freeMove: "Tienes jugada libre.",
    sends: (mark, board) => `Envías a ${mark} al tablero ${board}.`,
    sendsToDashed: (mark) => `Envías a ${mark} al tablero punteado.`,
    frees: (mark) => `Le das jugada libre a ${mark}.`,
    ends: "Esta jugada termina la partida.",
    tapAgain: "Toca otra vez para jugar.",
    thinking: (name) => `${name} está pensando`,
    findingHint: "Buscando la mejor jugada",
    hintAgain: "Pulsa Pista otra vez para ver la jugada.",
    players: "Jugadores",
    resign: "Rendirse",
    resignQuestion: (name) => `¿Se rinde ${name}?`,
    resignWarning: (winner) => `La partida termina y gana ${winner}.`,
    resignToCpuQuestion: "¿Te rindes?",
    agreeDraw: "Acordar empate",
    drawQuestion: "¿Ambos aceptan el empate?",
    drawWarning: "La partida termina y nadie gana.",
    noLineLeft: "No quedan líneas",
    callDraw: "Dejarlo en empate",
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    timeLeft: "Tiempo restante",
    lowOnTime: (mark) => `A ${mark} le queda poco tiempo.`,
  },

  result: {
    youWin: "¡Ganaste!",
    wins: (name) => `¡Gana ${name}!`,
    draw: "Empate",
    line: (boards) => `Los tableros ${and(boards)} forman una línea.`,
    noLine: "Todos los tableros están cerrados y nadie tiene línea.",
    onlyALineWins: "Nadie hizo línea. Tener más tableros no basta para ganar.",
    noLineLeft: "Ya nadie podía hacer línea.",
    agreed: "Los dos jugadores lo acordaron.",
    resigned: (name) => `${name} se rindió.`,
    youResigned: "Te rendiste.",
    outOfTime: (name) => `${name} se quedó sin tiempo.`,
    outOfTimeDrawn: (name) => `${name} se quedó sin tiempo, pero el rival ya no podía hacer línea.`,
    causes: {
      line: "Tres tableros en línea",
      allClosed: "Todos los tableros cerrados",
      noLineLeft: "Sin líneas posibles",
      agreement: "De común acuerdo",
      resignation: "Por abandono",
      time: "Se acabó el tiempo",
    },
    playAgain: "Otra partida",
    rematch: "Revancha",
    review: "Repasar",
    points: "puntos",
    tryLevel: (level) => `Probar ${level}`,
    winningRun: (level) => `No paras de ganar. ¿Pasamos a ${level}?`,
    losingRun: (level) => `Mala racha. Quizá disfrutes más en ${level}.`,
  },

  illegal: {
    gameOver: "La partida ha terminado.",
    wrongBoard: ({ required }) => `Debes jugar en el tablero ${required}.`,
    boardClosed: ({ board }) => `El tablero ${board} está cerrado.`,
    cellTaken: "Esa casilla está ocupada.",
  },

  refusals: {
    outdated: "El tablero acaba de cambiar. Prueba otra vez.",
    notYourTurn: "Espera tu turno.",
    paused: "La partida está en pausa.",
    nothingToUndo: "No hay nada que deshacer.",
    helpOff: "Las pistas y deshacer están desactivados.",
    notAvailable: "Ahora no se puede hacer eso.",
    busy: "Aún se está guardando. Inténtalo en un momento.",
    filesOutOfReach:
      "No se pueden abrir todos los archivos guardados, así que no se cambió nada. Reinicia la app para reintentarlo.",
    noRoom: "No se pudo guardar, así que no se cambió nada. Puede que el dispositivo esté lleno.",
    nameTooLong: ({ limit }) => `Un nombre puede tener hasta ${limit} caracteres.`,
    nameTaken: "Aquí ya hay alguien con ese nombre.",
    nameMissing: "Escribe un nombre.",
    tooManyPeople: ({ limit }) => `Pueden compartir este dispositivo hasta ${limit} personas.`,
    tooManyLines: ({ limit }) => `Caben hasta ${limit} variantes. Borra una primero.`,
    tooManyLinks: ({ limit }) =>
      `Puede haber hasta ${limit} partidas con amigos abiertas. Termina o elimina una primero.`,
  },

  badBackups: {
    cut: "Esta copia de seguridad está incompleta. Cópiala o descárgala otra vez.",
    foreign: "Este archivo no es una copia de seguridad de este juego.",
    newer:
      "Esta copia de seguridad es de una versión más nueva. Actualiza la app para restaurarla.",
    damaged: "Esta copia de seguridad está dañada.",
    tooLarge: ({ limitMib }) =>
      `Este archivo es demasiado grande: el límite es de ${limitMib} MiB.`,
    notUtf8:
      "Esta copia se volvió a guardar con otra codificación de texto. Usa el archivo original.",
  },

  guide: {
    title: "Cómo jugar",
    summary: "Las reglas y seis consejos",
    rules: "Las reglas",
    tips: "Estrategia",
    notation:
      "Una jugada como 5-3 significa tablero 5, casilla 3. Ambos se numeran del 1 al 9, en orden de lectura.",
    topics: {
      send: {
        title: "Tu casilla decide su tablero",
        text: "X empieza donde quiera. Después, la casilla que eliges indica en qué tablero debe jugar tu rival.",
      },
      board: {
        title: "Tres en línea ganan un tablero",
        text: "Un tablero ganado o lleno se cierra. Si se llena sin línea, queda en empate y no cuenta para nadie.",
      },
      free: {
        title: "Tablero cerrado, jugada libre",
        text: "Si te envían a un tablero cerrado, puedes jugar en cualquiera que esté abierto.",
      },
      win: {
        title: "Tres tableros en línea ganan",
        text: "Si todos se cierran sin formar línea, hay empate, tenga quien tenga más tableros.",
      },
      plan: {
        title: "Piensa adónde envías",
        text: "Cada jugada hace dos cosas. Elige el tablero que le toca a tu rival, no solo la casilla que quieres.",
      },
      beyond: {
        title: "Mira más allá del tablero",
        text: "Antes de ganar un tablero, mira qué regala esa misma jugada. Es buen cambio si el tuyo importa más.",
      },
      closed: {
        title: "Ojo con los tableros cerrados",
        text: "Una casilla que apunta a un tablero cerrado da jugada libre a tu rival. Quien juega bien te lo hará pagar.",
      },
      line: {
        title: "Construye una línea",
        text: "Los tableros solo cuentan en línea. Por el centro pasan cuatro líneas; por una esquina, tres; por un lado, dos.",
      },
      guard: {
        title: "Vigila las amenazas",
        text: "Antes de enviar a tu rival a un tablero, mira si tiene allí dos en línea.",
      },
      indicator: {
        title: "Fíjate en el borde",
        text: "Un borde continuo marca dónde debes jugar. Mantén pulsada una casilla o señálala, y uno punteado marca adónde envía.",
      },
    },
  },

  statistics: {
    title: "Estadísticas",
    empty: "Termina una partida y verás aquí tus resultados.",
    againstCpu: "Contra la CPU",
    wins: "Victorias",
    draws: "Empates",
    losses: "Derrotas",
    streak: "Racha actual",
    bestStreak: "Mejor racha",
    withHelp: "Victorias con ayuda",
    recent: "Últimos resultados",
    byLevel: "Por dificultad",
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# victoria", other: "# victorias" }),
        count(draws, { one: "# empate", other: "# empates" }),
        count(losses, { one: "# derrota", other: "# derrotas" }),
      ].join(" · "),
    levelDetail: (best, withHelp) => `Mejor racha: ${best} · Con ayuda: ${withHelp}`,
    notPlayed: "Aún sin jugar",
    twoPlayer: "Dos jugadores",
    winsOf: (mark) => `Victorias de ${mark}`,
    reset: "Borrar",
    resetAll: "Borrar estadísticas",
    resetQuestion: "¿Borrar todas las estadísticas?",
    resetWarning:
      "Los resultados, las rachas, los marcadores y tu nivel empiezan de cero. El historial se conserva.",
    results: { win: "Victoria", draw: "Empate", loss: "Derrota" },
  },

  history: {
    title: "Historial",
    empty: "Las partidas terminadas aparecen aquí, listas para repasar.",
    newer: "Recientes",
    older: "Antiguas",
    withHint: "con pista",
    withUndo: "con deshacer",
    withBoth: "con pista y deshacer",
  },

  sharing: {
    copy: "Copiar",
    copyTitle: "Copiar esta partida",
    formats: {
      game: "Copiar partida",
      position: "Copiar posición",
      link: "Copiar enlace",
      utttAi: "Copiar enlace de uttt.ai",
    },
    copied: "Copiado.",
    notCopied: "No se pudo usar el portapapeles. Selecciona el texto y cópialo.",
    pasteTitle: "Pegar una partida",
    pasteLabel: "Jugadas, una posición o un enlace",
    paste: "Pegar",
    share: "Compartir",
    notPasted: "No se pudo usar el portapapeles. Pega tú el texto en el cuadro.",
    nothingToPaste: "No hay texto en el portapapeles.",
    reading: ({ text, notation, line }) => `${text} (${notation}, línea ${line})`,
    ambiguous: (first, second) => `Podrían ser dos partidas distintas: ${first}, o ${second}.`,
    badMove: (number, move, why) => `Jugada ${number}, ${move}: ${why}`,
    hadToPlay: (mark, board) => `${mark} debía jugar en el tablero ${board}.`,
    outOfTurn: (mark) => `Le tocaba a ${mark}.`,
    impossible: (why) => `Esa posición es imposible. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `Es demasiado largo: el límite es de ${limitKib} KiB.`,
      cutShort: ({ line }) => `Línea ${line}: puede que la partida se haya cortado aquí.`,
      doubtful: ({ line, text }) =>
        `Línea ${line}: «${text}» podría ser una fecha, un marcador o una jugada retirada.`,
      illegalVariation: ({ line, played }) =>
        `Línea ${line}: ${played} no se puede jugar en su variante.`,
      otherNotation: ({ line, text }) =>
        `Línea ${line}: «${text}» parece contener jugadas en una notación que no se puede leer.`,
      missingMoves: ({ line, number }) =>
        `Línea ${line}: faltan jugadas antes de la número ${number}.`,
      damagedLink:
        "El enlace está cortado o alterado. Cópialo entero o pide que te lo envíen otra vez.",
      newerLink: "El enlace es de una versión más reciente. Actualiza la app para abrirlo.",
      nothingFound:
        "No se encontró ninguna partida. Prueba con jugadas como 5-5 5-1, una posición o un enlace.",
      unreadable: ({ line, text }) =>
        `Línea ${line}: «${text}» no es una jugada, etiqueta, posición ni enlace.`,
      wrongResult: "El resultado indicado no coincide con las jugadas.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X tiene ${x} y O tiene ${o}, pero X debe tener tantas fichas como O, o una más.`,
      wrongTurn: ({ expected }) => `Según las fichas, le toca a ${expected.toUpperCase()}.`,
      twoBoardWinners: ({ board }) => `Ambos tienen línea en el tablero ${board}.`,
      playAfterBoardWon: ({ board }) => `Se jugó en el tablero ${board} cuando ya estaba ganado.`,
      twoWinners: "Ambos tienen una línea de tableros.",
      playAfterEnd: ({ winner }) =>
        `Se siguió jugando tras la victoria de ${winner.toUpperCase()}.`,
      forcedBoardClosed: ({ board }) => `El tablero donde toca jugar, el ${board}, está cerrado.`,
      noLastMove: ({ player }) => `Ninguna última jugada de ${player.toUpperCase()} lleva a ella.`,
      wrongBoardState: ({ board }) =>
        `El estado del tablero ${board} no coincide con sus casillas.`,
      wrongResult: "El resultado indicado no coincide con los tableros.",
    },
  },

  settings: {
    title: "Ajustes",
    opponent: "Dificultad y lado",
    level: "Dificultad",
    side: "Tu ficha",
    sides: { x: "X, primero", o: "O, segundo", turns: "Alternar" },
    nameOf: (number) => `Nombre del jugador ${number}`,
    seating: "Posición",
    seatings: { sideBySide: "Lado a lado", faceToFace: "Cara a cara" },
    help: "Permitir pistas y deshacer",
    whoIs: (number) => `Quién es el jugador ${number}`,
    correctName: "Corregir este nombre",
    guest: "Invitado",
    starts: (name) => `Empieza ${name}, con X.`,
    clocks: "Relojes",
    clocksDetail: "En partidas nuevas. Quien agota su tiempo pierde.",
    paces: {
      off: "Sin relojes",
      quick: "Rápido",
      steady: "Normal",
      relaxed: "Tranquilo",
      custom: "Un tiempo para cada uno",
    },
    timeOf: (name) => `Tiempo de ${name}`,
    increment: "Se suma tras cada jugada",
    resetScore: "Borrar marcador",
    resetScoreQuestion: "¿Borrar el marcador?",
    resetScoreWarning: "El marcador de estos dos jugadores vuelve a 0–0.",
    controls: "Controles",
    confirmMoves: "Confirmar jugadas",
    confirmMovesDetail: "El primer toque muestra la jugada y el segundo la hace.",
    haptics: "Vibración",
    sound: "Sonido",
    effects: "Efectos de sonido",
    effectsVolume: "Volumen de los efectos",
    music: "Música",
    musicVolume: "Volumen de la música",
    appearance: "Aspecto",
    lightOrDark: "Tema",
    appearances: { system: "Sistema", light: "Claro", dark: "Oscuro" },
    language: "Idioma",
    systemLanguage: "El del sistema",
  },

  shortcuts: {
    title: "Atajos de teclado",
    keys: { enter: "Intro", space: "Espacio", shift: "Mayús", escape: "Esc" },
    move: "Moverse por el tablero",
    play: "Jugar en la casilla",
    cell: "Ir a esa casilla",
    board: "Ir a ese tablero",
    lastMove: "Leer la última jugada",
    bigBoard: "Leer el tablero grande",
    hint: "Pedir una pista",
    undo: "Deshacer una jugada",
    back: "Pausar o volver",
    list: "Mostrar esta lista",
  },

  notices: {
    dismiss: "Cerrar",
    recovered: {
      save: "Tus datos guardados estaban dañados y se recuperó la copia anterior. Puede faltar el último cambio.",
      history:
        "Tu historial estaba dañado y se recuperó la copia anterior. Puede faltar la última partida.",
      unfinished:
        "Una partida a medias o un análisis estaba dañado y se recuperó la copia anterior. Puede faltar su última jugada.",
    },
    startedAfresh: {
      save: "Tus datos guardados estaban dañados y no se pudieron recuperar. Se apartaron y se empezó de cero.",
      history:
        "Tu historial estaba dañado y no se pudo recuperar. Se apartó y se empezó uno nuevo.",
      unfinished:
        "Una partida a medias o un análisis estaba dañado y no se pudo recuperar. Se apartó.",
    },
    tooNew:
      "Tus datos guardados son de una versión más reciente y siguen intactos. No se guardará nada hasta que actualices la app.",
    unreadable: {
      save: "Tus datos guardados no se pudieron abrir y siguen intactos. No se guardará nada hasta que reinicies la app.",
      history:
        "Tu historial no se pudo abrir y sigue intacto. Puede que no se guarden resultados hasta que reinicies la app.",
      unfinished:
        "Una partida a medias o un análisis no se pudo abrir y sigue intacto. Reinicia la app para volver a intentarlo.",
    },
    notSaved:
      "No se pudo guardar: quizá no quede espacio. Puedes seguir; se reintentará automáticamente.",
    mended: {
      save: "Parte de tus datos guardados estaba dañada. Se conserva el resto y se apartó el original.",
      history: "Parte de tu historial estaba dañada. Se conserva el resto y se apartó el original.",
      unfinished:
        "Parte de una partida a medias o de un análisis estaba dañada. Se apartó el original.",
    },
    tooLarge: {
      save: "Tus datos guardados ocupan demasiado y siguen intactos. No se guardará nada hasta que los muevas y reinicies la app.",
      history:
        "Tu historial ocupa demasiado y sigue intacto. Muévelo y reinicia la app para empezar uno nuevo.",
      unfinished:
        "El archivo de una partida a medias o de un análisis ocupa demasiado y sigue intacto.",
    },
    alreadyOpen:
      "El juego ya estaba abierto, así que aquí no se guarda nada. Usa la otra ventana, o cierra las dos y vuelve a abrirlo.",
    matchesLost: (n) =>
      count(n, {
        one: "# partida terminada estaba en un archivo dañado o perdido. Restaura una copia para recuperarla.",
        other:
          "# partidas terminadas estaban en archivos dañados o perdidos. Restaura una copia para recuperarlas.",
      }),
    restarted: "Algo falló, así que el juego volvió a empezar desde lo último guardado.",
    engineFailed: "La CPU se detuvo sin responder. Tu partida está a salvo: prueba otra vez.",
  },
};
