// Spanish. The glossary is in ../es.ts.

import type { ThemesCatalogue } from "./en";

export const es: ThemesCatalogue = {
  themes: {
    opening: {
      name: "La apertura",
      habit: "Sueles fallar en las primeras jugadas",
      teaching:
        "Al principio, gana un tablero si puedes. Esta jugada gana el central, y no deja nada que ganar al rival.",
    },
    finishing: {
      name: "Rematar",
      habit: "Sueles dejar pasar una victoria",
      teaching:
        "Con dos tableros en línea, uno más gana la partida. Busca una jugada que te lleve allí, responda lo que responda tu rival.",
    },
    defence: {
      name: "Defensa",
      habit: "Sueles permitir una victoria rápida",
      teaching:
        "Busca el tablero que le daría la partida a tu rival. Gánalo o bloquéalo si puedes, y mantén a tu rival lejos de él.",
    },
    winningBoards: {
      name: "Ganar tableros",
      habit: "Sueles dejar pasar un tablero",
      teaching:
        "Con dos marcas en línea, el tablero es casi tuyo. Gánalo, u obliga a tu rival a enviarte allí.",
    },
    blocking: {
      name: "Bloquear",
      habit: "Sueles dejar una línea abierta",
      teaching:
        "Con dos marcas en línea, tu rival puede ganar ese tablero. Mientras estés allí, piensa en ocupar la tercera casilla.",
    },
    badSend: {
      name: "Envíos seguros",
      habit: "Sueles regalar un tablero",
      teaching:
        "Tu casilla elige el próximo tablero de tu rival. Míralo antes, y envíalo adonde no haya nada que ganar.",
    },
    freeMove: {
      name: "Jugadas libres",
      habit: "Sueles dar una jugada libre",
      teaching:
        "Quien es enviado a un tablero cerrado juega donde quiere. No regales eso, e intenta conseguirlo tú.",
    },
    safeCells: {
      name: "Casillas seguras",
      habit: "Sueles gastar tus casillas seguras",
      teaching:
        "Donde tienes dos en línea, enviarte es peligroso. Sin casillas seguras, tu rival tendrá que regalarte algo.",
    },
    noSafeMove: {
      name: "Sin jugada segura",
      habit: "Sueles pasar por alto una trampa",
      teaching:
        "En algunos tableros, cada casilla vacía regala algo. Envía allí a tu rival, y no caigas tú.",
    },
    boardsThatMatter: {
      name: "Tableros clave",
      habit: "Sueles luchar por el tablero equivocado",
      teaching:
        "Un tablero solo sirve si puede formar tres en línea. Lucha por esos, y deja ir los demás.",
    },
    sacrifice: {
      name: "Sacrificio",
      habit: "Sueles dejar pasar un buen cambio",
      teaching:
        "A veces conviene dejar que tu rival gane un tablero. La casilla con que lo gana puede enviarte a uno mejor.",
    },
    twoThreats: {
      name: "Dos amenazas",
      habit: "Sueles pasar por alto una doble amenaza",
      teaching:
        "Intenta tener dos tableros que te den la partida, uno u otro. Es muy difícil alejarte de los dos.",
    },
    waiting: {
      name: "Esperar",
      habit: "Sueles ganar un tablero antes de tiempo",
      teaching:
        "Un tablero que puedes ganar de varias formas puede esperar. Mientras siga abierto, enviar allí no da jugada libre.",
    },
    savingDraw: {
      name: "Salvar el empate",
      habit: "Sueles dejar escapar el empate",
      teaching:
        "Si no puedes ganar, aún puedes frenar a tu rival. Rompe su última línea de tableros, y será empate.",
    },
  },
};
