// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { LinksCatalogue } from "./en";

const { count } = grammar("es");

export const es: LinksCatalogue = {
  links: {
    title: "Con amigos",
    intro: "Juega con alguien que está lejos. Basta un enlace, en el chat que ya usan.",
    groups: { mine: "Te toca", theirs: "Esperando respuesta", over: "Terminadas" },
    stages: {
      drafted: "Envía tu jugada",
      unsent: "Envía la invitación",
      yourMove: "Te toca",
      waiting: "Le toca",
    },
    paste: "Pegar un enlace",
    pasteLabel: "El enlace o el mensaje entero",
    open: "Abrir",
    ownName: "Tu nombre, para que lo vea tu rival",
    friendName: "Nombre de tu rival (opcional)",
    start: "Empezar",
    needsApp: "Tu rival también necesita esta app para abrir el enlace.",
    removeMatch: (name) => `Eliminar la partida con ${name}`,
    removeQuestion: "¿Eliminar esta partida?",
    removeOpen: "Se borra de este dispositivo y tu rival no recibe aviso.",
    removeOver: "Sigue en el historial, pero su enlace ya no se podrá reenviar.",

    rule: "Tu casilla elige su tablero. Tres tableros en línea ganan.",
    send: "Enviar",
    sendAgain: "Reenviar",
    canUndo: "Puedes deshacerla hasta que la envíes.",
    undoFirst: "Deshazla primero para elegir otra jugada.",
    theyStart: "Tu rival hace la primera jugada.",
    tellResigned: "Envía el enlace para que tu rival lo sepa.",
    sendResignation: "Avisa que te rendiste",
    theyWin: "Gana tu rival",
    theyResigned: "Tu rival se rindió.",
    awaitLink: "Cuando llegue su enlace, ábrelo o pégalo.",
    copied: "Enlace copiado. Pégalo en tu chat.",
    cancelled: "No se compartió. Puedes reenviarlo.",
    nameless: "Tu enlace no dice quién eres.",
    resignWarning: "La partida termina y gana tu rival.",
    score: "marcador",
    more: "Más",
    qr: "Código QR",
    showLink: "Mostrar el enlace",
    linkTitle: "El enlace para tu rival",
    scan: "Puede escanearlo con la cámara del teléfono.",

    joined: (mark) => `Partida nueva: juegas con ${mark}.`,
    claim: "Cambiar de lado",
    claimQuestion: "¿Enviaste tú este enlace?",
    claimWarning:
      "Cambia solo si lo enviaste tú, desde otro dispositivo o navegador. Tu rival juega con el lado que tienes ahora.",
    switched: (name) => `Ahora juega ${name}.`,
    news: {
      rematch: "Una revancha, con los lados cambiados.",
      newer: "Tu rival respondió.",
      same: "Ya habías abierto ese enlace.",
      older: "Ese enlace es antiguo. Así va la partida ahora.",
      own: "Ese enlace es tuyo, y es para tu rival.",
    },
    isOver: "Esa partida ya terminó, así que solo puedes verla.",

    toApp: "Abrir en la app",
    toAppShort: "Abrir app",
    toAppDetail: "Si tienes la app en este dispositivo, puedes jugar allí. Si no, juega aquí.",

    invites: (name, mark) => `Una partida con ${name}. Juegas con ${mark}.`,
    forkTitle: "Dos versiones",
    fork: "Este enlace no coincide con la partida guardada aquí. Acuerda con tu rival cuál seguir.",
    forkOver: "Este enlace no coincide con la partida terminada. Su resultado se mantiene.",
    kept: "En este dispositivo",
    arrived: "En el enlace",
    differs: (number, move) => `La jugada ${number} es ${move}`,
    keep: "Seguir con la mía",
    take: "Usar el enlace",
    look: "Verla",

    actsTitle: "Este enlace juega por ti",
    acts: "Úsalo solo si lo hiciste tú, en otro dispositivo.",
    strangerTitle: "Un enlace de otra persona",
    stranger: (name) =>
      `No viene del dispositivo en el que juega ${name}. Pregúntale antes de usarlo.`,
    signed: (name) => `El enlace lleva el nombre de ${name}.`,
    unsigned: "El enlace no lleva nombre.",
    whose: (owner, friend) => `Es la partida de ${owner} contra ${friend}.`,
    effects: "Si usas el enlace",
    dropsMoves: (n) =>
      count(n, {
        one: "Se borra # jugada de este dispositivo",
        other: "Se borran # jugadas de este dispositivo",
      }),
    movesForYou: (n) =>
      count(n, { one: "Se hace # jugada por ti", other: "Se hacen # jugadas por ti" }),
    movesFor: (n, name) =>
      count(n, { one: `Se hace # jugada por ${name}`, other: `Se hacen # jugadas por ${name}` }),
    resignsForYou: "Te rindes y pierdes la partida",
    resignsFor: (name) => `${name} se rinde y ganas tú`,
    ends: (how) => `La partida termina: ${how}`,
    trusts: (name) => `Quien lo envió jugará por ${name} en esta partida`,
  },
};
