// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { AnalyseCatalogue } from "./en";

const { count } = grammar("es");

export const es: AnalyseCatalogue = {
  analyse: {
    title: "Analizar",
    replace: {
      question: "¿Reemplazar tu análisis?",
      warning: "Se perderán las jugadas y variantes que tienes en Analizar.",
      verb: "Reemplazar",
    },
    copyTitle: "Copiar las jugadas hasta aquí",
    copyLine: "Copiar jugadas",
    copyAll: { label: "Copiar todo el análisis", detail: "Todas las jugadas, con las variantes" },

    chancesOf: (mark) => `Opciones de ${mark}`,
    bestLines: "Mejores variantes",
    depth: (depth) => `Profundidad ${depth}`,
    stopped: (depth) => `Parado en prof. ${depth}`,
    showValues: "Mostrar opciones de ganar",
    hideValues: "Ocultar opciones de ganar",
    hidden: "Opciones de ganar ocultas",
    signs: { win: "G", loss: "P" },
    estimate: (percent) => `${percent} de opciones`,
    winsWithin: (mark, moves) =>
      count(moves, { one: `${mark} gana en # jugada`, other: `${mark} gana en # jugadas o menos` }),
    draws: "empate demostrado",
    bestMove: "mejor jugada",

    moves: "Jugadas",
    start: "Inicio",
    variation: "Variante",
    invitation: "Juega por ambos bandos. Retrocede y haz otra jugada para abrir una variante.",
    more: "Más",
    promote: "Convertir en línea principal",
    delete: "Borrar desde aquí",
    deletes: (move) => `${move} y todo lo que sigue`,
    restart: "Empezar de cero",

    keys: {
      step: "Jugada anterior o siguiente",
      ends: "Primera o última posición",
      variations: "Variante anterior o siguiente",
      values: "Mostrar u ocultar las opciones de ganar",
    },
    withheld: "Verás las opciones al acabar la partida con tu amigo",
  },

  editor: {
    title: "Editar posición",
    instructions: "Las flechas mueven. Intro pone o quita una ficha; también X, O y Supr.",
    place: "Poner",
    toMove: "Juega",
    board: "En el tablero",
    anyBoard: "Libre",
    clear: "Vaciar",
    invitation: "Toca una casilla para poner una ficha, o una ficha para quitarla.",
    possible: "La posición es posible.",
    unsent: (mark, board, place) =>
      `Solo una casilla ${place} envía al tablero ${board}, y ${mark} no pudo acabar de jugar en una.`,
    unfreed: (mark) =>
      `La última jugada de ${mark} no pudo dar jugada libre. Elige el tablero donde se juega.`,
    keys: { place: "Poner esa ficha", remove: "Quitar la ficha" },
    discard: {
      question: "¿Descartar los cambios?",
      warning: "Se perderá la posición que has preparado.",
      verb: "Descartar",
    },
  },
};
