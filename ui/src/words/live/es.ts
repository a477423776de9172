// Spanish, model-translated. The glossary is in ../common/es.ts.

import type { LiveCatalogue } from "./en";

export const es: LiveCatalogue = {
  live: {
    live: "En vivo",
    way: "Cómo jugar",
    byLinks: "Un enlace por jugada",
    aboutLinks: "Tú envías cada jugada, por tu propio chat.",
    consent:
      "Las jugadas pasan por un servidor. Ve tu dirección de internet, pero no puede leer nombres ni jugadas.",
    length: "Duración",
    full: "Partida completa",
    invite: "Invitar",
    oneLink: "Tu rival abre el enlace y pulsa Unirse.",
    leftOut: "Esta versión de la app no puede jugar en vivo.",

    invites: (name, mark) => `${name} te invita a jugar en vivo. Juegas con ${mark}.`,
    invitesQuick: (name, mark) =>
      `${name} te invita a una partida rápida en vivo. Juegas con ${mark}.`,
    taken: (name) => `${name} ya tiene rival. Puedes mirar.`,
    join: "Unirse",
    watch: "Mirar",

    phases: {
      restored: "Viene de una copia",
      watching: "Estás mirando",
      inviting: "Aún no se une nadie",
      joining: "Uniéndote",
      forked: "Dos versiones",
      playing: "Turno de tu rival",
    },
    joining: "Empieza cuando tu rival tenga la app abierta.",
    restored: "Sigue solo si ya no la juegas en el otro dispositivo.",
    goOn: "Seguir aquí",

    sending: "Aún sin enviar.",
    sent: "Tu jugada se envió.",
    resigned: "Cuenta cuando llegue a la app de tu rival.",
    troubles: {
      unreachable: "Sin conexión. Reintentando.",
      busy: "El servidor está ocupado. Reintentando.",
    },
    overdue: "Quizá tu rival no lo recibió. Envíale el enlace.",

    offerDraw: "Ofrecer empate",
    offerQuestion: "¿Ofrecer empate?",
    offerWarning: "Tu rival puede aceptar hasta su próxima jugada.",
    drawOffered: "Ofreciste empate.",
    acceptDraw: "Aceptar empate",
    acceptQuestion: "¿Aceptar el empate?",
    rematchAsked: "Pediste la revancha.",

    forked: "Tus jugadas no coinciden con las de tu rival.",
    compare: "Comparar",
    fork: "Un lado hizo dos jugadas en un turno, quizá en dos dispositivos. Se sigue cuando uno tome la versión del otro.",
    takeTheirs: "Usar la suya",

    removeOpen: "No podrás volver a ella y tu rival no recibe aviso.",
    removeWatched: "Dejas de mirarla.",
  },
};
