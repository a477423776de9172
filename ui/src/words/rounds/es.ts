// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("es");

export const es: RoundsCatalogue = {
  rounds: {
    rated: "A mi medida",
    ratedDetail: "Una ronda corta, elegida para ti",
    rating: "Fuerza en retos",
    provisional: "provisional",
    again: "Otro intento",
    waiting: (n) =>
      count(n, { one: "# posición para reintentar", other: "# posiciones para reintentar" }),
    themes: "Temas",
    moment: "Tu última partida",
    draw: (mark) => `Salva el empate con ${mark}`,
    best: (mark) => `Busca lo mejor para ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} al primer intento.`,
    lessonDone: "¡Lección terminada!",
    faults: (times, of) => `${times} de ${of} errores recientes`,
  },
};
