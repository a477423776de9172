// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { RoundsCatalogue } from "./en";

const { count } = grammar("es");

export const es: RoundsCatalogue = {
  rounds: {
    rated: "A mi medida",
    ratedDetail: "Una ronda corta, a tu nivel",
    rating: "Fuerza en retos",
    provisional: "provisional",
    again: "Los que fallé",
    waiting: (n) => count(n, { one: "# reto para reintentar", other: "# retos para reintentar" }),
    themes: "Temas",
    moment: "Tu última partida",
    draw: (mark) => `Ayuda a ${mark} a empatar`,
    best: (mark) => `Busca lo mejor para ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} al primer intento.`,
    lessonDone: "¡Lección terminada!",
    faults: (times, of) => `${times} de ${of} errores recientes`,
  },
};
