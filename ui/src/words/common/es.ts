// Spanish, model-translated. Board: tablero; cell: casilla; match: partida; send: enviar;
// free move: jugada libre; draw: empate; person: persona; guest: invitado;
// backup: copia de seguridad; running score: marcador.
// A `place` is an adjective that follows "casilla".

import { grammar } from "../grammar";
import type { CommonCatalogue } from "./en";

const { count } = grammar("es");

export const es: CommonCatalogue = {
  common: {
    back: "Atrás",
    menu: "Menú",
    close: "Cerrar",
    cancel: "Cancelar",
    next: "Siguiente",
    done: "Listo",
    tryAgain: "Reintentar",
    fullscreen: "Pantalla completa",
    exitFullscreen: "Salir de pantalla completa",
    you: "Tú",
    cpu: "CPU",
    friend: "Rival",
    online: "a distancia",
    player: (which) => `Jugador ${which}`,
    versus: (first, second) => `${first} contra ${second}`,
    versusCpu: (name, level) => `vs ${name}, ${level}`,
    practice: (level) => `Práctica, ${level}`,
    moveNumber: (number) => `Jugada ${number}`,
    moves: (n) => count(n, { one: "# jugada", other: "# jugadas" }),
    draws: (n) => count(n, { one: "# empate", other: "# empates" }),
    outOf: (done, total) => `${done} de ${total}`,
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# victoria", other: "# victorias" }),
        count(draws, { one: "# empate", other: "# empates" }),
        count(losses, { one: "# derrota", other: "# derrotas" }),
      ].join(" · "),
  },

  levels: {
    beginner: { name: "Inicial", suits: "Para niños y primeras partidas" },
    easy: { name: "Fácil", suits: "Si ya conoces las reglas" },
    medium: { name: "Medio", suits: "Si piensas por adelantado" },
    hard: { name: "Difícil", suits: "Si juegas a menudo" },
    expert: { name: "Experto", suits: "Si juegas bien y con cuidado" },
    master: { name: "Maestro", suits: "A toda potencia, para campeones" },
  },

  opponents: {
    matchMe: { label: "A mi nivel", detail: "Juega con tu fuerza y mejora contigo" },
    anyStrength: "Cualquier fuerza",
    strength: (strength) => `Fuerza ${strength}`,
    range: (min, max) => `de ${min} a ${max}`,
    medal: "Medalla: superado sin ayuda",
  },

  rating: {
    title: "Tu fuerza",
    name: "fuerza",
    provisional: "fuerza provisional",
    inMonth: (change) => `${change} en 30 días`,
    settling: "Será más exacta cuanto más juegues contra la CPU.",
    meaning: "Muestra lo bien que juegas contra la CPU de este juego.",
    overTime: "Tu fuerza con el tiempo, desde el principio",
    below: (value, level) => `${value}, por debajo de ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} y ${upper}`,
    above: (value, level) => `${value}, por encima de ${level}`,
    countsAsLoss: "Para tu fuerza, cuenta como derrota.",
    restartWarning: "Se pierden las jugadas hechas. Para tu fuerza, cuenta como derrota.",
    show: "Mostrar mi fuerza",
    showDetail: "Echo juega con tu fuerza, aunque la ocultes.",
  },

  rank: {
    level: (level) => `Nivel ${level}`,
    toNext: (n) =>
      count(n, { one: "# punto para subir de nivel", other: "# puntos para subir de nivel" }),
    earned: (n) => count(n, { one: "+# punto", other: "+# puntos" }),
    levelUp: "¡Subes de nivel!",
  },

  quick: {
    name: "Partida rápida",
    detail: "Empieza a la mitad, sin ventajas",
    dealt: "Las primeras jugadas ya están hechas.",
  },
};
