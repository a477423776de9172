// Spanish, model-translated. The glossary is in ../common/es.ts.

import { grammar } from "../grammar";
import type { NoticesCatalogue } from "./en";

const { count } = grammar("es");

export const es: NoticesCatalogue = {
  notices: {
    dismiss: "Cerrar",
    recovered: {
      save: "Tus datos guardados estaban dañados y se recuperó la copia anterior. Puede faltar el último cambio.",
      history:
        "Tu historial estaba dañado y se recuperó la copia anterior. Puede faltar la última partida.",
      unfinished:
        "Una partida a medias o un análisis estaba dañado y se recuperó la copia anterior. Puede faltar su última jugada.",
    },
    startedAfresh: {
      save: "Tus datos guardados estaban dañados y no se pudieron recuperar. Se apartaron y se empezó de cero.",
      history:
        "Tu historial estaba dañado y no se pudo recuperar. Se apartó y se empezó uno nuevo.",
      unfinished:
        "Una partida a medias o un análisis estaba dañado y no se pudo recuperar. Se apartó.",
    },
    tooNew:
      "Tus datos guardados son de una versión más reciente y siguen intactos. No se guardará nada hasta que actualices la app.",
    unreadable: {
      save: "Tus datos guardados no se pudieron abrir y siguen intactos. No se guardará nada hasta que reinicies la app.",
      history:
        "Tu historial no se pudo abrir y sigue intacto. Puede que no se guarden resultados hasta que reinicies la app.",
      unfinished:
        "Una partida a medias o un análisis no se pudo abrir y sigue intacto. Reinicia la app para volver a intentarlo.",
    },
    notSaved:
      "No se pudo guardar: quizá no quede espacio. Puedes seguir; se reintentará automáticamente.",
    mended: {
      save: "Parte de tus datos guardados estaba dañada. Se conserva el resto y se apartó el original.",
      history: "Parte de tu historial estaba dañada. Se conserva el resto y se apartó el original.",
      unfinished:
        "Parte de una partida a medias o de un análisis estaba dañada. Se apartó el original.",
    },
    tooLarge: {
      save: "Tus datos guardados ocupan demasiado y siguen intactos. No se guardará nada hasta que los muevas y reinicies la app.",
      history:
        "Tu historial ocupa demasiado y sigue intacto. Muévelo y reinicia la app para empezar uno nuevo.",
      unfinished:
        "El archivo de una partida a medias o de un análisis ocupa demasiado y sigue intacto.",
    },
    alreadyOpen:
      "El juego ya estaba abierto, así que aquí no se guarda nada. Usa la otra ventana, o cierra las dos y vuelve a abrirlo.",
    matchesLost: (n) =>
      count(n, {
        one: "# partida terminada estaba en un archivo dañado o perdido. Restaura una copia para recuperarla.",
        other:
          "# partidas terminadas estaban en archivos dañados o perdidos. Restaura una copia para recuperarlas.",
      }),
    restarted: "Algo falló, así que el juego volvió a empezar desde lo último guardado.",
    engineFailed: "La CPU se detuvo sin responder. Tu partida está a salvo: prueba otra vez.",
  },

  saving: {
    title: "Guardando…",
    failed: "No se guardó",
  },

  halted: {
    continueHere: "Continuar aquí",
    openElsewhere: {
      title: "El juego está abierto en otra pestaña",
      detail: "Funciona en una sola pestaña a la vez, para que no se pierda ninguna jugada.",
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
    atRisk:
      "Safari borra tus datos tras una semana sin entrar. Instala el juego para conservarlos.",
    keep: "Conservar mis datos",
    decline: "No, gracias",
    first: "Copia tus datos.",
    copy: "Copiar datos",
    notCopied: "No se pudo copiar. Usa un archivo.",
    toHomeScreen: "En el navegador, elige Compartir y luego Añadir a pantalla de inicio.",
    toDock: "En el menú Archivo de Safari, elige Añadir al Dock.",
    last: "Abre el juego desde allí y pulsa Pegar.",
    byFile: "Usar un archivo",
    moved: "Ya los pasé",

    empty: "¿Jugaste en Safari o recibiste un enlace? Copia tus datos o el enlace, y pega aquí.",
    paste: "Pegar",
    chooseFile: "Elegir archivo",
    nothingCopied:
      "No se pegaron datos ni un enlace. En Safari, copia el enlace, o tus datos desde el menú del juego.",

    linkByPaste: "Si instalaste el juego desde este navegador, copia el enlace y pégalo allí.",
    linkCopied: "Copiado. Abre el juego instalado y pégalo en «Con amigos».",
  },
};
