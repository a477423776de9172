// French, model-translated. Board: grille; cell: case; match: partie; send: envoyer;
// free move: coup libre; draw: nul; person: personne; guest: invité; backup: sauvegarde;
// running score: score. The space before a colon, semicolon, ! or ?, and inside « », is U+00A0.

import { grammar } from "../grammar";
import type { CommonCatalogue } from "./en";

const { count } = grammar("fr");

export const fr: CommonCatalogue = {
  common: {
    back: "Retour",
    menu: "Menu",
    close: "Fermer",
    cancel: "Annuler",
    next: "Suivant",
    done: "Terminé",
    tryAgain: "Réessayer",
    fullscreen: "Plein écran",
    exitFullscreen: "Quitter le plein écran",
    you: "Toi",
    cpu: "Ordi",
    friend: "Adversaire",
    online: "en ligne",
    player: (which) => `Joueur ${which}`,
    versus: (first, second) => `${first} contre ${second}`,
    versusCpu: (name, level) => `Contre ${name}, ${level}`,
    practice: (level) => `Entraînement, ${level}`,
    moveNumber: (number) => `Coup ${number}`,
    moves: (n) => count(n, { one: "# coup", other: "# coups" }),
    draws: (n) => count(n, { one: "# nul", other: "# nuls" }),
    outOf: (done, total) => `${done} sur ${total}`,
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# victoire", other: "# victoires" }),
        count(draws, { one: "# nul", other: "# nuls" }),
        count(losses, { one: "# défaite", other: "# défaites" }),
      ].join(" · "),
  },

  levels: {
    beginner: { name: "Débutant", suits: "Pour les enfants et les débuts" },
    easy: { name: "Facile", suits: "Si tu connais les règles" },
    medium: { name: "Moyen", suits: "Si tu sais anticiper" },
    hard: { name: "Difficile", suits: "Si tu joues souvent" },
    expert: { name: "Expert", suits: "Si ton jeu est solide et précis" },
    master: { name: "Maître", suits: "Pleine force, pour les champions" },
  },

  opponents: {
    matchMe: { label: "À mon niveau", detail: "Joue à ta force, et progresse avec toi" },
    anyStrength: "Force au choix",
    strength: (strength) => `Force ${strength}`,
    range: (min, max) => `de ${min} à ${max}`,
    medal: "Médaille : battu sans aide",
  },

  rating: {
    title: "Ta cote",
    name: "cote",
    provisional: "cote provisoire",
    inMonth: (change) => `${change} en 30 jours`,
    settling: "Elle se précise au fil des parties contre l’ordi.",
    meaning: "Elle montre comment tu joues contre l’ordi de ce jeu.",
    overTime: "Ta cote au fil du temps, depuis le début",
    below: (value, level) => `${value}, sous le niveau ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} et ${upper}`,
    above: (value, level) => `${value}, au-dessus du niveau ${level}`,
    countsAsLoss: "Pour ta cote, cela compte comme une défaite.",
    restartWarning: "Les coups joués seront perdus. Pour ta cote, cela compte comme une défaite.",
    show: "Afficher ma cote",
    showDetail: "Echo joue à ta force, même si tu la masques.",
  },

  rank: {
    level: (level) => `Niveau ${level}`,
    toNext: (n) =>
      count(n, {
        one: "# point avant le niveau suivant",
        other: "# points avant le niveau suivant",
      }),
    earned: (n) => count(n, { one: "+# point", other: "+# points" }),
    levelUp: "Niveau supérieur !",
  },

  quick: {
    name: "Partie rapide",
    detail: "Commence à mi-partie, à égalité",
    dealt: "Les premiers coups sont déjà joués.",
  },
};
