// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { SharingCatalogue } from "./en";

export const es: SharingCatalogue = {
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
    notCopied: "No se pudo copiar. Selecciona el texto y cópialo tú.",
    pasteTitle: "Pegar una partida",
    pasteLabel: "Jugadas, una posición o un enlace",
    paste: "Pegar",
    share: "Compartir",
    notPasted: "No se pudo pegar. Pega tú el texto en el cuadro.",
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

  postcard: {
    title: "Compartir la partida",
    describe: (result) => `Una imagen del tablero final. ${result}`,
    toLookAt: "Para verla, no para jugar",
    shareLink: "Compartir enlace",
    save: "Guardar imagen",
    copy: "Copiar imagen",
    ends: {
      saved: "La imagen se guardó.",
      downloading: "Busca la imagen en tus descargas.",
      copied: "Copiado.",
      failed: "No funcionó en este dispositivo. Prueba de otra forma.",
    },
  },

  linkLines: {
    invitation: "Juega conmigo a Super Tic-Tac-Toe:",
    move: "Te toca en Super Tic-Tac-Toe:",
    ended: "Así terminó nuestra partida de Super Tic-Tac-Toe:",
    look: "Una partida de Super Tic-Tac-Toe, jugada a jugada:",
  },

  savedAs: (path) => `Guardado como ${path}`,
};
