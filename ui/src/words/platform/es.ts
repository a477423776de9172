// Spanish. The glossary is in ../es.ts.

import type { PlatformCatalogue } from "./en";

export const es: PlatformCatalogue = {
  savedAs: (path) => `Guardado como ${path}`,

  linkLines: {
    invitation: "Juega conmigo a Super Tic-Tac-Toe:",
    move: "Te toca en Super Tic-Tac-Toe:",
    ended: "Así terminó nuestra partida de Super Tic-Tac-Toe:",
    look: "Una partida de Super Tic-Tac-Toe, jugada a jugada:",
  },

  halted: {
    continueHere: "Continuar aquí",
    openElsewhere: {
      title: "El juego está abierto en otra pestaña",
      detail: "Se juega en un solo sitio a la vez, para que no se pierda ninguna jugada.",
    },
    failed: {
      title: "El juego no pudo iniciarse",
      detail: "Tus datos guardados no han cambiado. Si es tu primera visita, revisa la conexión.",
    },
    tooOld: {
      title: "Este navegador es demasiado antiguo",
      detail:
        "El juego necesita Chrome 105, Firefox 128, Safari 16.4 o posterior. Actualiza el navegador o el sistema.",
    },
    noWebAssembly: {
      title: "Este navegador tiene WebAssembly desactivado",
      detail:
        "El juego lo necesita. En el modo de aislamiento, excluye este sitio en los ajustes del sitio web.",
    },
  },

  moving: {
    atRisk: "Safari borra tus datos tras una semana sin entrar. El juego instalado los conserva.",
    keep: "Conservar mis datos",
    decline: "No, gracias",
    first: "Copia tus datos.",
    copy: "Copiar datos",
    notCopied: "El portapapeles se negó. Usa un archivo.",
    toHomeScreen: "En el navegador, elige Compartir y luego Añadir a pantalla de inicio.",
    toDock: "En el menú Archivo de Safari, elige Añadir al Dock.",
    last: "Abre el juego desde allí y pulsa Pegar.",
    byFile: "Usar un archivo",
    moved: "Ya los pasé",

    empty: "¿Jugaste en Safari o recibiste un enlace? Copia tus datos o el enlace, y pega aquí.",
    chooseFile: "Elegir archivo",
    nothingCopied:
      "No se pegaron datos ni un enlace. En Safari, copia el enlace, o tus datos desde el menú del juego.",

    linkByPaste: "Si añadiste el juego desde este navegador, copia el enlace y pégalo allí.",
    linkCopied: "Copiado. Abre el juego instalado y pégalo en «Con amigos».",
  },
};
