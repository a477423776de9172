// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { TogetherCatalogue } from "./en";

export const es: TogetherCatalogue = {
  net: {
    name: "Red de seguridad",
    detail: "Te avisa antes de un error grave.",
    careful: {
      match: (name) => `Cuidado: ganaría ${name}`,
      board: (name) => `Cuidado: ${name} gana un tablero`,
      freeMove: (name) => `Cuidado: ${name} tendría jugada libre`,
      chances: () => "Cuidado: mira otra vez",
    },
    choose: "Elige otra casilla, o toca otra vez para jugarla.",
    answer: (name, board, place) => `${name} respondería en el tablero ${board}, casilla ${place}.`,
    offer: (name) => `Una red de seguridad avisaría a ${name} antes de un error grave.`,
    outgrown: (name) => `¡${name} ya no necesita la red de seguridad!`,
    youOutgrew: "¡Ya no necesitas la red de seguridad!",
    had: "con red de seguridad",
  },

  series: {
    name: "Serie",
    single: "Una partida",
    firstTo: (wins) => `A ${wins} victorias`,
    won: (wins, needed) => `${wins} de ${needed} victorias en la serie`,
    next: "Siguiente partida",
    winner: (name) => `¡${name} gana la serie!`,
  },

  tournament: {
    title: "Torneo",
    about: (fewest, most) => `De ${fewest} a ${most} jugadores. Todos contra todos.`,
    invitation: "Para tres jugadores o más",
    guest: "Añadir un invitado",
    add: (name) => `Añadir a ${name}`,
    remove: (name) => `Quitar a ${name}`,
    netFor: (name) => `Red de seguridad para ${name}`,
    quick: "Partidas rápidas",
    quickDetail: "Cada una empieza a la mitad, sin ventajas.",
    begin: "Empezar el torneo",
    match: (number, total) => `Partida ${number} de ${total}`,
    against: "vs",
    play: "Empezar la partida",
    standings: "Clasificación",
    columns: { player: "Jugador", played: "Partidas", boards: "Tableros", points: "Puntos" },
    scoring: "Ganar da 1 punto y empatar, ½. Los tableros ganados desempatan.",
    leader: "en cabeza",
    left: "se fue",
    finished: "Terminado",
    winner: (name) => `¡${name} gana el torneo!`,
    winners: (names) => `¡${names} comparten la victoria!`,
    another: "Nuevo torneo",
    more: "Irse o terminar el torneo",
    leave: (name) => `${name} se va`,
    leaveQuestion: (name) => `¿Se va ${name}?`,
    leaveWarning: "Cada partida que no haya terminado la gana su rival.",
    leaveVerb: "Se va",
    end: "Terminar el torneo",
    endQuestion: "¿Terminar el torneo?",
    endWarning:
      "Se borran la clasificación y la partida en curso. Las partidas terminadas quedan en el historial.",
  },
};
