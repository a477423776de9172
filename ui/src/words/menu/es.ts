// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { MenuCatalogue } from "./en";

const { count } = grammar("es");

export const es: MenuCatalogue = {
  menu: {
    resume: "Continuar",
    playCpu: "Contra la CPU",
    withSide: (facts, mark) => `${facts} · eres ${mark}`,
    cpuOptions: "Elegir dificultad y ficha",
    twoPlayer: "2 jugadores",
    onThisDevice: "En este dispositivo",
    twoPlayerOptions: "Elegir jugadores y opciones",
    unfinished: "Tienes una partida a medias",
    newMatch: "Nueva partida",
    replaces: "Una nueva la sustituye.",
    pages: {
      links: "Con amigos",
      puzzles: "Retos",
      analyse: "Analizar",
      history: "Historial",
      statistics: "Estadísticas",
    },
    yourMove: "Te toca",
    news: {
      ready: (name) => `${name} ya puede jugar`,
      moved: (name) => `${name} ya jugó`,
      offersDraw: (name) => `${name} ofrece empate`,
      ended: (name) => `Terminó la partida con ${name}`,
      wantsRematch: (name) => `${name} quiere la revancha`,
    },
  },

  nextStep: {
    unfinished: "Sigue con tu partida",
    startLesson: "Empezar la lección",
    moment: "Una jugada cambió tu partida",
    momentDetail: "¿Encuentras una jugada mejor?",
    tryIt: "Inténtalo",
    practise: "Practicar con retos",
    linkDetail: "Envía un enlace y juega",
    links: (n) => count(n, { one: "# partida", other: "# partidas" }),
  },

  dailies: {
    title: "Retos de hoy",
    three: "Fácil, medio, difícil",
    solved: (solved, total) => `Resueltos: ${solved} de ${total}`,
    easy: "Fácil",
    medium: "Medio",
    hard: "Difícil",
    week: (days) => `Esta semana: ${days} de 7 días`,
    rule: "Resuelve uno al día. Una semana completa da un sello.",
    stamps: (count) => `Sellos: ${count}`,
  },
};
