// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { JourneyCatalogue } from "./en";

export const es: JourneyCatalogue = {
  characters: {
    beginner: {
      name: "Pip",
      lines: {
        start: "¿Me toca a mí? ¿Te toca a ti?",
        won: "¿Gané? ¡Gané!",
        lost: "Oh, ¿cómo lo hiciste?",
        drew: "¡Los dos crecimos un poco!",
      },
    },
    easy: {
      name: "Bruno",
      lines: {
        start: "Mmm, nueve tableros. ¿Adónde te envío?",
        won: "Qué rico. ¿Otra?",
        lost: "Fui demasiado glotón.",
        drew: "Compartamos la miel.",
      },
    },
    medium: {
      name: "Kiko",
      lines: {
        start: "Mira por dónde pisas.",
        won: "Mi trampa funcionó.",
        lost: "Me descubriste.",
        drew: "Nadie cayó en la trampa.",
      },
    },
    hard: {
      name: "Toro",
      lines: {
        start: "¡Allá voy!",
        won: "¡A toda velocidad!",
        lost: "No lo vi venir.",
        drew: "Aguantaste bien.",
      },
    },
    expert: {
      name: "Luna",
      lines: {
        start: "Tómate tu tiempo. Yo lo haré.",
        won: "La paciencia tiene premio.",
        lost: "Qué sabiduría.",
        drew: "Una partida bien pensada.",
      },
    },
    master: {
      name: "Rex",
      lines: {
        start: "Pasa a mi corte.",
        won: "Bien luchado. Vuelve pronto.",
        lost: "La corona es tuya.",
        drew: "Estás a mi altura.",
      },
    },
    matchMe: {
      name: "Echo",
      lines: {
        start: "Juego igual que tú.",
        won: "Buena partida. ¿Otra?",
        lost: "Cada vez juegas mejor.",
        drew: "Un eco perfecto.",
      },
    },
  },

  rivals: {
    beginner: {
      title: "Pip, el brote",
      habit: "A menudo te envía a un tablero que puedes ganar.",
      advice: "Siempre que puedas ganar un tablero, gánalo.",
      look: "Pradera",
    },
    easy: {
      title: "Bruno, el oso",
      habit: "A menudo te regala una jugada libre.",
      advice: "Pon dos en línea en muchos tableros. Gana uno con cada jugada libre.",
      look: "Miel",
    },
    medium: {
      title: "Kiko, la zorrita",
      habit: "Adora poner dos en línea, aunque haya una jugada mejor.",
      advice: "¿Kiko ganó un tablero? No la dejes ganar otro en la misma línea.",
      look: "Bosque",
    },
    hard: {
      title: "Toro",
      habit: "A menudo olvida bloquear tus dos en línea.",
      advice: "Pon dos en línea en otro tablero, salvo que haya una jugada mucho mejor.",
      look: "Río",
    },
    expert: {
      title: "Luna, la lechuza",
      habit: "Odia dejarte ganar un tablero, aunque le convenga.",
      advice: "Pon dos en línea a menudo, salvo si así ella gana un tablero.",
      look: "Ocaso",
    },
    master: {
      title: "Rex, el rey",
      habit: "No tiene manías. Un empate da la medalla.",
      advice: "Juega con cuidado y busca el empate.",
      look: "Real",
    },
  },

  journey: {
    title: "Viaje",
    continue: "Continuar",
    start: "Empezar",
    invitation: "Aprende en un minuto",
    chapter: (number, total) => `Capítulo ${number} de ${total}`,
    beat: (rival) => `Vence a ${rival}`,
    hold: (rival) => `Empata con ${rival}`,
    finished: "Completaste el viaje",
    next: "Tu siguiente paso",
    passed: "hecho",
    firstMinute: "El primer minuto",
    rules: "Las reglas",
    lesson: "Lección",
    match: "Partida",
    challenge: "Misión",
    warmingUp: (name) => `${name}, calentando`,
    inEarnest: (name) => `${name}, en serio`,
    atBest: (name) => `${name}, al máximo`,
    forMedal: "Por la medalla",
    hasMedal: "Medalla ganada",
    medalOf: (name) => `La medalla de ${name}`,
    medalWaits: "Gana sin ayuda para llevarte la medalla.",
    youBeat: (name) => `¡Venciste a ${name}!`,
    quote: (line) => `«${line}»`,
  },

  detours: {
    skip: "Saltar a la medalla",
    fault: "Una lección que ayudará",
    net: "Con red de seguridad",
  },

  challenges: {
    oneMore: "Gana el último tablero que te falta",
    boardDown: "Gana con un tablero menos",
    race: "Gana la carrera por un tablero más",
    fightBack: "Vas perdiendo. Remonta y gana",
    holdTheDraw: "No pierdas: busca el empate",
  },

  firstMinute: {
    goal: "¡Tres tableros en línea ganan!",
    send: "Tu casilla elige su tablero.",
    sent: "Su casilla elige tu tablero.",
    freeMove: "¿Tablero cerrado? Juega donde quieras.",
    drawnBoard: "Un tablero lleno sin línea no es de nadie.",
  },

  looks: {
    first: "Papel",
    title: "Colores del tablero",
    earned: (look) => `Nuevo tablero: ${look}`,
    tryIt: "Probar",
  },
};
