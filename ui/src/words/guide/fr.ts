// French, model-translated. The glossary is in ../common/fr.ts.

import type { GuideCatalogue } from "./en";

export const fr: GuideCatalogue = {
  guide: {
    title: "Comment jouer",
    rules: "Règles",
    tips: "Stratégie",
    notation:
      "Un coup comme 5-3 signifie grille 5, case 3. Toutes deux sont numérotées de 1 à 9, dans l’ordre de lecture.",
    topics: {
      send: {
        title: "Ta case désigne sa grille",
        text: "X commence n’importe où. Ensuite, si tu joues une case en haut à gauche, ton adversaire doit jouer dans la grille en haut à gauche, et ainsi de suite.",
      },
      board: {
        title: "Trois cases alignées gagnent une grille",
        text: "Une grille gagnée ou pleine est fermée. Pleine et sans ligne, elle est nulle et ne compte pour personne.",
      },
      free: {
        title: "Grille fermée, coup libre",
        text: "Si on t’envoie dans une grille fermée, tu peux jouer dans n’importe quelle grille ouverte.",
      },
      win: {
        title: "Trois grilles alignées gagnent",
        text: "Si toutes se ferment sans ligne, c’est match nul, peu importe qui a le plus de grilles.",
      },
      plan: {
        title: "Prévois où tu l’envoies",
        text: "Chaque coup fait deux choses. Choisis la grille que reçoit ton adversaire, pas seulement la case que tu veux.",
      },
      beyond: {
        title: "Vois plus loin que cette grille",
        text: "Avant de prendre une grille, regarde ce que le même coup offre. L’échange est bon si la tienne compte plus.",
      },
      closed: {
        title: "Gare aux grilles fermées",
        text: "Une case qui mène à une grille fermée donne un coup libre à ton adversaire. Qui joue bien te le fera payer.",
      },
      line: {
        title: "Construis une ligne",
        text: "Les grilles ne comptent qu’alignées. Le centre est sur quatre lignes, un coin sur trois, un bord sur deux.",
      },
      guard: {
        title: "Repère le danger",
        text: "Avant d’envoyer ton adversaire dans une grille, regarde si deux de ses cases y sont déjà alignées.",
      },
      indicator: {
        title: "Observe le contour",
        text: "Un contour plein montre où tu dois jouer. Maintiens ou survole une case : un pointillé montre où elle envoie.",
      },
    },
  },
};
