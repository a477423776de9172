// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { GuideCatalogue } from "./en";

export const es: GuideCatalogue = {
  guide: {
    title: "Cómo jugar",
    rules: "Las reglas",
    tips: "Estrategia",
    notation:
      "Una jugada como 5-3 significa tablero 5, casilla 3. Ambos se numeran del 1 al 9, en orden de lectura.",
    topics: {
      send: {
        title: "Tu casilla decide su tablero",
        text: "X empieza donde quiera. Después, si juegas arriba a la izquierda, tu rival debe jugar en el tablero de arriba a la izquierda, y así con cada casilla.",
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
        title: "Busca el peligro",
        text: "Antes de enviar a tu rival a un tablero, mira si tiene allí dos en línea.",
      },
      indicator: {
        title: "Fíjate en el borde",
        text: "Un borde continuo marca dónde debes jugar. Mantén pulsada una casilla o señálala, y uno punteado marca adónde envía.",
      },
    },
  },
};
