// Spanish. The glossary is in ../es.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("es");

export const es: LearningCatalogue = {
  nextStep: {
    unfinished: "Sigue con tu partida",
    startLesson: "Empezar la lección",
    moment: "Aquí cambió tu última partida",
    momentDetail: "¿Encuentras una jugada mejor?",
    tryIt: "Inténtalo",
    practise: "Practicar",
    linkDetail: "A distancia, con un enlace",
    links: (n) => count(n, { one: "# partida", other: "# partidas" }),
  },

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
