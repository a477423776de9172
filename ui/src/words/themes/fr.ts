// French. The glossary is in ../fr.ts.

import type { ThemesCatalogue } from "./en";

export const fr: ThemesCatalogue = {
  themes: {
    opening: {
      name: "L’ouverture",
      habit: "Tu te trompes souvent au début",
      teaching:
        "Au début, prends une grille si tu peux. Ce coup gagne celle du centre, sans rien laisser à prendre à l’adversaire.",
    },
    finishing: {
      name: "Conclure",
      habit: "Tu rates souvent une victoire",
      teaching:
        "Avec deux grilles alignées, une de plus gagne la partie. Cherche un coup qui t’y mène, quoi que réponde ton adversaire.",
    },
    defence: {
      name: "La défense",
      habit: "Tu permets souvent une victoire rapide",
      teaching:
        "Trouve la grille qui donnerait la partie à ton adversaire. Prends-la ou bloque-la si tu peux, et ne l’y envoie pas.",
    },
    winningBoards: {
      name: "Gagner des grilles",
      habit: "Tu rates souvent une grille",
      teaching:
        "Avec deux marques alignées, la grille est presque à toi. Prends-la, ou force ton adversaire à t’y envoyer.",
    },
    blocking: {
      name: "Bloquer",
      habit: "Tu laisses souvent une ligne ouverte",
      teaching:
        "Avec deux marques alignées, ton adversaire peut gagner la grille. Tant que tu y es, pense à prendre la troisième case.",
    },
    badSend: {
      name: "Envois sûrs",
      habit: "Tu offres souvent une grille",
      teaching:
        "Ta case choisit la prochaine grille de ton adversaire. Regarde-la d’abord, et envoie-le où il n’y a rien à prendre.",
    },
    freeMove: {
      name: "Coups libres",
      habit: "Tu offres souvent un coup libre",
      teaching:
        "Qui est envoyé dans une grille fermée joue où il veut. N’offre pas cela, et essaie de l’obtenir.",
    },
    safeCells: {
      name: "Cases sûres",
      habit: "Tu épuises souvent tes cases sûres",
      teaching:
        "T’envoyer là où tu alignes deux marques est risqué. Sans case sûre, ton adversaire doit t’offrir quelque chose.",
    },
    noSafeMove: {
      name: "Aucun coup sûr",
      habit: "Tu rates souvent un piège",
      teaching:
        "Dans certaines grilles, chaque case vide offre quelque chose. Envoies-y ton adversaire, et évite d’y aller.",
    },
    boardsThatMatter: {
      name: "Grilles clés",
      habit: "Tu vises souvent la mauvaise grille",
      teaching:
        "Une grille ne sert que si elle peut faire partie d’une ligne. Bats-toi pour celles-là, et laisse les autres.",
    },
    sacrifice: {
      name: "Le sacrifice",
      habit: "Tu rates souvent un bon échange",
      teaching:
        "Laisser une grille à ton adversaire peut payer. La case qui la lui donne peut t’envoyer dans une meilleure.",
    },
    twoThreats: {
      name: "Deux menaces",
      habit: "Tu rates souvent une double menace",
      teaching:
        "Essaie d’avoir deux grilles qui te donnent chacune la partie. Il est très dur de t’écarter des deux.",
    },
    waiting: {
      name: "Attendre",
      habit: "Tu prends souvent une grille trop tôt",
      teaching:
        "Une grille gagnable de plusieurs façons peut attendre. Ouverte, elle ne donne pas de coup libre.",
    },
    savingDraw: {
      name: "Sauver le nul",
      habit: "Tu laisses souvent filer le nul",
      teaching:
        "Si tu ne peux plus gagner, tu peux encore arrêter ton adversaire. Casse sa dernière ligne de grilles, et c’est nul.",
    },
  },
};
