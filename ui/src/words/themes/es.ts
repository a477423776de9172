// Spanish. The glossary is in ../es.ts.

import type { ThemesCatalogue } from "./en";

export const es: ThemesCatalogue = {
  themes: {
    opening: {
      name: "La apertura",
      habit: "Sueles fallar en las primeras jugadas",
      teaching:
        "La mejor primera jugada es justo el centro. Después, haz pronto dos en línea y gana un tablero cuando puedas.",
      idea: "Al principio, suele convenir ganar un tablero.",
    },
    finishing: {
      name: "Rematar",
      habit: "Sueles dejar pasar una victoria",
      teaching:
        "Con dos tableros en línea, uno más gana la partida. Busca una jugada que te lleve allí, responda lo que responda tu rival.",
      idea: "Ganas con cualquier respuesta: es una victoria forzada.",
    },
    defence: {
      name: "Defensa",
      habit: "Sueles permitir una victoria rápida",
      teaching:
        "Busca el tablero que le daría la partida a tu rival. Gánalo o bloquéalo si puedes, y mantén a tu rival lejos de él.",
      idea: "Defender es alejar al rival de su tablero ganador.",
    },
    winningBoards: {
      name: "Ganar tableros",
      habit: "Sueles dejar pasar un tablero",
      teaching:
        "Con dos marcas en línea, el tablero es casi tuyo. Gánalo, u obliga a tu rival a enviarte allí.",
      idea: "Dos en línea ganan el tablero en cuanto juegas allí.",
    },
    blocking: {
      name: "Bloquear",
      habit: "Sueles dejar una línea abierta",
      teaching:
        "Con dos marcas en línea, tu rival puede ganar ese tablero. Mientras estés allí, piensa en ocupar la tercera casilla.",
      idea: "Bloquear es ocupar la casilla que le falta a su línea.",
    },
    badSend: {
      name: "Envíos seguros",
      habit: "Sueles regalar un tablero",
      teaching:
        "Tu casilla elige el próximo tablero de tu rival. Míralo antes, y envíalo adonde no haya nada que ganar.",
      idea: "Un envío seguro no le deja nada que ganar.",
    },
    freeMove: {
      name: "Jugadas libres",
      habit: "Sueles dar una jugada libre",
      teaching:
        "Quien es enviado a un tablero cerrado juega donde quiere. No regales eso, e intenta conseguirlo tú.",
      idea: "Una jugada libre vale mucho, y darla sale caro.",
    },
    safeCells: {
      name: "Casillas seguras",
      habit: "Sueles gastar tus casillas seguras",
      teaching:
        "Donde tienes dos en línea, enviarte es peligroso. Sin casillas seguras, tu rival tendrá que regalarte algo.",
      idea: "Dos en línea le quitan casillas seguras al rival.",
    },
    noSafeMove: {
      name: "Sin jugada segura",
      habit: "Sueles pasar por alto una trampa",
      teaching:
        "En algunos tableros, cada casilla vacía regala algo. Envía allí a tu rival, y no caigas tú.",
      idea: "En una trampa, cada casilla regala algo.",
    },
    boardsThatMatter: {
      name: "Tableros clave",
      habit: "Sueles luchar por el tablero equivocado",
      teaching:
        "Un tablero solo sirve si puede formar tres en línea. Lucha por esos, y deja ir los demás.",
      idea: "Importan los tableros que pueden formar una línea.",
    },
    sacrifice: {
      name: "Sacrificio",
      habit: "Sueles dejar pasar un buen cambio",
      teaching:
        "A veces conviene dejar que tu rival gane un tablero. La casilla con que lo gana puede enviarte a uno mejor.",
      idea: "Un sacrificio da un tablero a cambio de otro mejor.",
    },
    twoThreats: {
      name: "Dos amenazas",
      habit: "Sueles pasar por alto una doble amenaza",
      teaching:
        "Intenta tener dos tableros que te den la partida, uno u otro. Es muy difícil alejarte de los dos.",
      idea: "Dos amenazas son mucho más difíciles de parar que una.",
    },
    waiting: {
      name: "Esperar",
      habit: "Sueles ganar un tablero antes de tiempo",
      teaching:
        "Un tablero que puedes ganar de varias formas puede esperar. Mientras siga abierto, enviar allí no da jugada libre.",
      idea: "Si un tablero puede esperar, no hay prisa por ganarlo.",
    },
    savingDraw: {
      name: "Salvar el empate",
      habit: "Sueles dejar escapar el empate",
      teaching:
        "Si no puedes ganar, aún puedes frenar a tu rival. Rompe su última línea de tableros, y será empate.",
      idea: "Quien no puede completar una línea no puede ganar.",
    },
  },
};
