// Spanish. The glossary is in ../es.ts.

import { grammar } from "../grammar";
import type { LearningCatalogue } from "./en";

const { count } = grammar("es");

export const es: LearningCatalogue = {
  nextStep: {
    next: "Tu siguiente paso",
    unfinished: "Sigue con tu partida",
    rules: (number, total) => `Las reglas, lección ${number} de ${total}`,
    startLesson: "Empezar la lección",
    moment: "Aquí cambió tu última partida",
    momentDetail: "¿Encuentras una jugada mejor?",
    tryIt: "Inténtalo",
    practise: "Practicar",
    rated: "Unos retos para ti",
    ratedDetail: "Ni muy fáciles ni muy difíciles",
    start: "Empezar",
    match: "¿Jugamos una partida?",
    level: (level) => `¿Te atreves con ${level}?`,
    startMatch: "Empezar la partida",
    week: (solved) => `Esta semana. ${solved}`,
    linkDetail: "A distancia, con un enlace",
    links: (n) => count(n, { one: "# partida", other: "# partidas" }),
  },

  rounds: {
    rated: "A mi medida",
    ratedDetail: "Una ronda corta, elegida para ti",
    rating: "Fuerza en retos",
    provisional: "provisional",
    due: "Otro intento",
    dueDetail: (n) =>
      count(n, {
        one: "Vuelve # posición que fallaste",
        other: "Vuelven # posiciones que fallaste",
      }),
    earlier: "Días anteriores",
    sets: "Gana la partida",
    themes: "Temas",
    moment: "Tu última partida",
    draw: (mark) => `Salva el empate con ${mark}`,
    best: (mark) => `Busca lo mejor para ${mark}`,
    firstTries: (solved, total) => `${solved} de ${total} al primer intento.`,
    strategy: "Una idea en cada una: mírala y encuéntrala tres veces.",
    lessonDone: "¡Lección terminada!",
    toPuzzles: "Ahora vienen retos sobre esta idea.",
    faults: (times, of) => `${times} de ${of} errores recientes`,
  },
};
