// French. Board: grille; cell: case; match: partie; send: envoyer; free move: coup libre;
// draw: nul. The space before a colon, semicolon, ! or ?, and inside « », is U+00A0.

import type { Catalogue } from "./en";
import { grammar } from "./grammar";

const { count, and } = grammar("fr");

export const fr: Catalogue = {
  common: {
    back: "Retour",
    menu: "Menu",
    close: "Fermer",
    cancel: "Annuler",
    next: "Suivant",
    done: "Terminé",
    tryAgain: "Réessayer",
    you: "Toi",
    cpu: "Ordi",
    player: (which) => `Joueur ${which}`,
    versus: (first, second) => `${first} contre ${second}`,
    versusCpu: (name, level) => `Contre ${name}, ${level}`,
    practice: (level) => `Entraînement, ${level}`,
    moveNumber: (number) => `Coup ${number}`,
    moves: (n) => count(n, { one: "# coup", other: "# coups" }),
    outOf: (done, total) => `${done} sur ${total}`,
  },

  levels: {
    beginner: { name: "Débutant", suits: "Pour les enfants et les débuts" },
    easy: { name: "Facile", suits: "Si tu connais les règles" },
    medium: { name: "Moyen", suits: "Si tu prévois où tu envoies" },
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
    settling: "Elle se stabilise au fil des parties contre l’ordi.",
    meaning: "Elle ne te compare qu’aux difficultés de ce jeu.",
    overTime: "Ta cote au fil du temps, depuis le début",
    below: (value, level) => `${value}, sous le niveau ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} et ${upper}`,
    above: (value, level) => `${value}, au-dessus du niveau ${level}`,
    countsAsLoss: "Pour ta cote, cela compte comme une défaite.",
    restartWarning: "Les coups joués seront perdus. Pour ta cote, cela compte comme une défaite.",
    show: "Afficher ma cote",
    showDetail: "Même masquée, elle guide « À mon niveau ».",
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

  menu: {
    resume: "Reprendre",
    playCpu: "Contre l’ordi",
    cpuSetup: (level, mark) => `${level} · tu joues ${mark}`,
    cpuOptions: "Choisir la difficulté et le camp",
    twoPlayer: "2 joueurs",
    onThisDevice: "Sur cet appareil",
    twoPlayerOptions: "Noms et places",
    unfinished: "Tu as une partie en cours",
    newMatch: "Nouvelle partie",
    replaces: "Une nouvelle la remplace.",
  },

  board: {
    name: "Plateau de jeu",
    instructions:
      "Les flèches déplacent, Entrée joue. Le point d’interrogation affiche toutes les touches.",
    places: [
      "en haut à gauche",
      "en haut au milieu",
      "en haut à droite",
      "au milieu à gauche",
      "au centre",
      "au milieu à droite",
      "en bas à gauche",
      "en bas au milieu",
      "en bas à droite",
    ],
    cell: (board, place, facts) => [`Grille ${board}`, place, ...facts].join(", "),
    empty: "vide",
    sends: (mark, board) => `envoie ${mark} dans la grille ${board}`,
    frees: (mark) => `donne un coup libre à ${mark}`,
    ends: "termine la partie",
    lastMove: "dernier coup",
    suggested: "coup conseillé",
    open: (board) => `La grille ${board} est ouverte.`,
    won: (board, mark) => `La grille ${board} est gagnée par ${mark}.`,
    drawn: (board) => `La grille ${board} est nulle.`,
    played: (mark, board, place) => `${mark} a joué dans la grille ${board}, ${place}.`,
    noMoves: "Aucun coup n’a encore été joué.",
    undone: "Coup annulé.",
    suggestion: (board, place) => `Essaie la grille ${board}, ${place}.`,
  },

  match: {
    title: "Partie",
    undo: "Annuler",
    hint: "Indice",
    restart: "Relancer",
    pause: "Pause",
    paused: "En pause",
    resume: "Reprendre",
    fullscreen: "Plein écran",
    exitFullscreen: "Quitter le plein écran",
    restartQuestion: "Relancer la partie ?",
    restartWarning: "Les coups joués seront perdus, et la partie ne comptera pas.",
    boards: (n) => count(n, { one: "grille", other: "grilles" }),
    yourTurn: "À toi",
    waiting: "En attente",
    winner: "Victoire",
    pairScore: (wins, losses) => `Score ${wins}–${losses}`,
    playIn: (board) => `Joue dans la grille ${board}`,
    playAnywhere: "Joue où tu veux",
    playInLit: "Joue dans la zone éclairée",
    notThere: "Tu ne peux pas jouer ici.",
    toPlayIn: (mark, board) => `À ${mark} de jouer dans la grille ${board}.`,
    toPlayAnywhere: (mark) => `À ${mark} de jouer, dans la grille de son choix.`,
    opening: "La case que tu choisis désigne la grille de ton adversaire.",
    sentBy: (mark, place) => `${mark} a joué ${place}.`,
    sentToClosed: (board) => `La grille ${board} est fermée : coup libre.`,
    freeMove: "C’est un coup libre.",
    sends: (mark, board) => `Tu envoies ${mark} dans la grille ${board}.`,
    sendsToDashed: (mark) => `Tu envoies ${mark} dans la grille en pointillé.`,
    frees: (mark) => `Tu donnes un coup libre à ${mark}.`,
    ends: "Ce coup termine la partie.",
    tapAgain: "Touche encore pour jouer.",
    thinking: (name) => `${name} réfléchit`,
    findingHint: "Recherche du meilleur coup",
    hintAgain: "Appuie encore sur Indice pour voir le coup.",
    players: "Joueurs",
    resign: "Abandonner",
    resignQuestion: (name) => `${name} abandonne ?`,
    resignWarning: (winner) => `La partie s’arrête, et ${winner} gagne.`,
    resignToCpuQuestion: "Abandonner la partie ?",
    agreeDraw: "Convenir du nul",
    drawQuestion: "D’accord tous les deux pour un nul ?",
    drawWarning: "La partie s’arrête, et personne ne gagne.",
    noLineLeft: "Plus aucune ligne",
    callDraw: "Déclarer le nul",
    draws: (n) => count(n, { one: "# nul", other: "# nuls" }),
    timeLeft: "Temps restant",
    lowOnTime: (mark) => `Il reste peu de temps à ${mark}.`,
  },

  result: {
    youWin: "Tu as gagné !",
    wins: (name) => `${name} gagne !`,
    draw: "Match nul",
    line: (boards) => `Les grilles ${and(boards)} sont alignées.`,
    noLine: "Toutes les grilles sont fermées, et personne n’a de ligne.",
    onlyALineWins: "Aucune ligne. Avoir plus de grilles ne suffit pas pour gagner.",
    noLineLeft: "Plus personne ne pouvait faire de ligne.",
    agreed: "Les deux joueurs en ont convenu.",
    resigned: (name) => `${name} a abandonné.`,
    youResigned: "Tu as abandonné.",
    outOfTime: (name) => `${name} a épuisé son temps.`,
    outOfTimeDrawn: (name) =>
      `${name} a épuisé son temps, mais l’adversaire n’avait plus de ligne possible.`,
    causes: {
      line: "Trois grilles alignées",
      allClosed: "Toutes les grilles fermées",
      noLineLeft: "Plus de ligne possible",
      agreement: "D’un commun accord",
      resignation: "Par abandon",
      time: "Temps écoulé",
    },
    playAgain: "Rejouer",
    rematch: "Revanche",
    review: "Bilan",
    points: "points",
    tryLevel: (level) => `Essayer ${level}`,
    winningRun: (level) => `Tu gagnes sans arrêt. On passe en ${level} ?`,
    losingRun: (level) => `Dure série. Tu t’amuseras peut-être plus en ${level}.`,
  },

  illegal: {
    gameOver: "La partie est terminée.",
    wrongBoard: ({ required }) => `Tu dois jouer dans la grille ${required}.`,
    boardClosed: ({ board }) => `La grille ${board} est fermée.`,
    cellTaken: "Cette case est prise.",
  },

  refusals: {
    outdated: "Le plateau vient de changer. Réessaie.",
    notYourTurn: "Attends ton tour.",
    paused: "La partie est en pause.",
    nothingToUndo: "Il n’y a rien à annuler.",
    helpOff: "Les indices et l’annulation sont désactivés.",
    notAvailable: "Ce n’est pas possible pour l’instant.",
    busy: "Enregistrement en cours. Réessaie dans un instant.",
    filesOutOfReach:
      "Certains fichiers enregistrés ne s’ouvrent pas, donc rien n’a changé. Relance l’appli pour réessayer.",
    noRoom: "L’enregistrement a échoué, donc rien n’a changé. L’appareil est peut-être plein.",
    nameTooLong: ({ limit }) => `Un nom peut compter jusqu’à ${limit} caractères.`,
    nameTaken: "Quelqu’un porte déjà ce nom ici.",
    nameMissing: "Saisis un nom.",
    tooManyPeople: ({ limit }) => `Jusqu’à ${limit} personnes peuvent partager cet appareil.`,
    tooManyLines: ({ limit }) =>
      `Tu peux garder jusqu’à ${limit} variantes. Supprimes-en une d’abord.`,
    tooManyLinks: ({ limit }) =>
      `Tu peux avoir jusqu’à ${limit} parties entre amis en cours. Termines-en ou supprimes-en une.`,
  },

  badBackups: {
    cut: "Cette copie de sauvegarde est incomplète. Copie-la ou télécharge-la de nouveau.",
    foreign: "Ce fichier n’est pas une copie de sauvegarde de ce jeu.",
    newer:
      "Cette copie de sauvegarde vient d’une version plus récente. Mets l’appli à jour pour la restaurer.",
    damaged: "Cette copie de sauvegarde est abîmée.",
    tooLarge: ({ limitMib }) => `Ce fichier est trop gros : la limite est de ${limitMib} Mio.`,
    notUtf8:
      "Cette copie a été réenregistrée dans un autre encodage. Utilise le fichier d’origine.",
  },

  guide: {
    title: "Comment jouer",
    summary: "Les règles et six conseils",
    rules: "Les règles",
    tips: "Stratégie",
    notation:
      "Un coup comme 5-3 signifie grille 5, case 3. Toutes deux sont numérotées de 1 à 9, dans l’ordre de lecture.",
    topics: {
      send: {
        title: "Ta case désigne sa grille",
        text: "X commence n’importe où. Ensuite, la case que tu joues désigne la grille où ton adversaire doit jouer.",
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
        title: "Prévois l’envoi",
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
        title: "Surveille les menaces",
        text: "Avant d’envoyer ton adversaire dans une grille, regarde si deux de ses cases y sont déjà alignées.",
      },
      indicator: {
        title: "Observe le contour",
        text: "Un contour plein montre où tu dois jouer. Maintiens ou survole une case : un pointillé montre où elle envoie.",
      },
    },
  },

  statistics: {
    title: "Statistiques",
    empty: "Termine une partie pour voir tes résultats ici.",
    againstCpu: "Contre l’ordi",
    wins: "Victoires",
    draws: "Nuls",
    losses: "Défaites",
    streak: "Série en cours",
    bestStreak: "Meilleure série",
    withHelp: "Victoires avec aide",
    recent: "Derniers résultats",
    byLevel: "Par difficulté",
    record: (wins, draws, losses) =>
      [
        count(wins, { one: "# victoire", other: "# victoires" }),
        count(draws, { one: "# nul", other: "# nuls" }),
        count(losses, { one: "# défaite", other: "# défaites" }),
      ].join(" · "),
    levelDetail: (best, withHelp) => `Meilleure série : ${best} · Avec aide : ${withHelp}`,
    notPlayed: "Pas encore joué",
    twoPlayer: "Deux joueurs",
    winsOf: (mark) => `Victoires de ${mark}`,
    reset: "Effacer",
    resetAll: "Effacer les statistiques",
    resetQuestion: "Effacer toutes les statistiques ?",
    resetWarning:
      "Les résultats, les séries, les scores et ton niveau repartent de zéro. L’historique est conservé.",
    results: { win: "Victoire", draw: "Nul", loss: "Défaite" },
  },

  history: {
    title: "Historique",
    empty: "Les parties terminées apparaissent ici, prêtes pour le bilan.",
    newer: "Récentes",
    older: "Anciennes",
    withHint: "avec indice",
    withUndo: "avec annulation",
    withBoth: "avec indice et annulation",
  },

  sharing: {
    copy: "Copier",
    copyTitle: "Copier cette partie",
    formats: {
      game: "Copier la partie",
      position: "Copier la position",
      link: "Copier le lien",
      utttAi: "Copier le lien uttt.ai",
    },
    copied: "Copié.",
    notCopied: "Le presse-papiers a refusé. Sélectionne le texte et copie-le.",
    pasteTitle: "Coller une partie",
    pasteLabel: "Des coups, une position ou un lien",
    paste: "Coller",
    share: "Partager",
    notPasted: "Le presse-papiers a refusé. Colle toi-même le texte dans le champ.",
    nothingToPaste: "Le presse-papiers ne contient pas de texte.",
    reading: ({ text, notation, line }) => `${text} (${notation}, ligne ${line})`,
    ambiguous: (first, second) => `Deux parties sont possibles : ${first}, ou ${second}.`,
    badMove: (number, move, why) => `Coup ${number}, ${move} : ${why}`,
    hadToPlay: (mark, board) => `${mark} devait jouer dans la grille ${board}.`,
    outOfTurn: (mark) => `C’était à ${mark} de jouer.`,
    impossible: (why) => `Cette position est impossible. ${why}`,
    errors: {
      tooLarge: ({ limitKib }) => `C’est trop long : la limite est de ${limitKib} Kio.`,
      cutShort: ({ line }) => `Ligne ${line} : la partie a peut-être été coupée ici.`,
      doubtful: ({ line, text }) =>
        `Ligne ${line} : « ${text} » pourrait être une date, un score ou un coup repris.`,
      illegalVariation: ({ line, played }) =>
        `Ligne ${line} : ${played} ne peut pas être joué dans sa variante.`,
      otherNotation: ({ line, text }) =>
        `Ligne ${line} : « ${text} » ressemble à des coups dans une notation inconnue.`,
      missingMoves: ({ line, number }) =>
        `Ligne ${line} : il manque des coups avant le numéro ${number}.`,
      damagedLink:
        "Ce lien a été coupé ou modifié. Copie-le en entier, ou demande qu’on te le renvoie.",
      newerLink: "Ce lien vient d’une version plus récente. Mets l’appli à jour pour l’ouvrir.",
      nothingFound:
        "Aucune partie trouvée. Essaie des coups comme 5-5 5-1, une position ou un lien.",
      unreadable: ({ line, text }) =>
        `Ligne ${line} : « ${text} » n’est ni un coup, ni une balise, ni une position, ni un lien.`,
      wrongResult: "Le résultat indiqué ne correspond pas aux coups.",
    },
    impossibilities: {
      markCounts: ({ x, o }) =>
        `X doit avoir autant de cases que O, ou une de plus, mais X en a ${x} et O en a ${o}.`,
      wrongTurn: ({ expected }) => `D’après les cases, c’est à ${expected.toUpperCase()} de jouer.`,
      twoBoardWinners: ({ board }) => `Les deux camps ont une ligne dans la grille ${board}.`,
      playAfterBoardWon: ({ board }) => `Un coup a été joué dans la grille ${board}, déjà gagnée.`,
      twoWinners: "Les deux camps ont une ligne de grilles.",
      playAfterEnd: ({ winner }) =>
        `Le jeu a continué après la victoire de ${winner.toUpperCase()}.`,
      forcedBoardClosed: ({ board }) => `La grille où jouer, la ${board}, est fermée.`,
      noLastMove: ({ player }) => `Aucun dernier coup de ${player.toUpperCase()} ne peut y mener.`,
      wrongBoardState: ({ board }) => `L’état de la grille ${board} ne correspond pas à ses cases.`,
      wrongResult: "Le résultat indiqué ne correspond pas aux grilles.",
    },
  },

  settings: {
    title: "Réglages",
    opponent: "Difficulté et camp",
    level: "Difficulté",
    side: "Ton camp",
    sides: { x: "X, premier", o: "O, second", turns: "Alterner" },
    nameOf: (number) => `Nom du joueur ${number}`,
    seating: "Places",
    seatings: { sideBySide: "Côte à côte", faceToFace: "Face à face" },
    help: "Indices et annulation",
    whoIs: (number) => `Qui est le joueur ${number}`,
    correctName: "Corriger ce nom",
    guest: "Invité",
    starts: (name) => `${name} commence, avec X.`,
    clocks: "Pendules",
    clocksDetail: "Pour les nouvelles parties. Qui épuise son temps perd.",
    paces: {
      off: "Sans pendules",
      quick: "Rapide",
      steady: "Normal",
      relaxed: "Tranquille",
      custom: "À chacun son temps",
    },
    timeOf: (name) => `Temps pour ${name}`,
    increment: "Ajouté après chaque coup",
    resetScore: "Effacer le score",
    resetScoreQuestion: "Effacer le score ?",
    resetScoreWarning: "Le score de ces deux joueurs revient à 0–0.",
    controls: "Commandes",
    confirmMoves: "Confirmer les coups",
    confirmMovesDetail: "Le premier appui montre le coup, le second le joue.",
    haptics: "Vibrations",
    sound: "Son",
    effects: "Effets sonores",
    effectsVolume: "Volume des effets",
    music: "Musique",
    musicVolume: "Volume de la musique",
    appearance: "Apparence",
    lightOrDark: "Thème",
    appearances: { system: "Système", light: "Clair", dark: "Sombre" },
    language: "Langue",
    systemLanguage: "Celle du système",
  },

  shortcuts: {
    title: "Raccourcis clavier",
    keys: { enter: "Entrée", space: "Espace", shift: "Maj", escape: "Échap" },
    move: "Se déplacer sur le plateau",
    play: "Jouer la case",
    cell: "Aller à cette case",
    board: "Aller à cette grille",
    lastMove: "Lire le dernier coup",
    bigBoard: "Lire la grande grille",
    hint: "Demander un indice",
    undo: "Annuler un coup",
    back: "Pause ou retour",
    list: "Afficher cette liste",
  },

  notices: {
    dismiss: "Fermer",
    recovered: {
      save: "Ta sauvegarde était abîmée : la copie précédente a été restaurée. Il manque peut-être le dernier changement.",
      history:
        "Ton historique était abîmé : la copie précédente a été restaurée. Il manque peut-être la dernière partie.",
      unfinished:
        "Une partie en cours ou une analyse était abîmée : la copie précédente a été restaurée. Il manque peut-être le dernier coup.",
    },
    startedAfresh: {
      save: "Ta sauvegarde était abîmée et irrécupérable. Elle a été mise de côté, et une nouvelle a été créée.",
      history:
        "Ton historique était abîmé et irrécupérable. Il a été mis de côté, et un nouveau a été créé.",
      unfinished:
        "Une partie en cours ou une analyse était abîmée et irrécupérable. Elle a été mise de côté.",
    },
    tooNew:
      "Ta sauvegarde vient d’une version plus récente et reste intacte. Rien ne sera enregistré avant la mise à jour de l’appli.",
    unreadable: {
      save: "Ta sauvegarde n’a pas pu être ouverte et reste intacte. Rien ne sera enregistré avant le redémarrage de l’appli.",
      history:
        "Ton historique n’a pas pu être ouvert et reste intact. Les résultats risquent de ne pas être enregistrés avant le redémarrage de l’appli.",
      unfinished:
        "Une partie en cours ou une analyse n’a pas pu être ouverte et reste intacte. Redémarre l’appli pour réessayer.",
    },
    notSaved:
      "Échec de la sauvegarde : l’appareil est peut-être plein. Tu peux continuer, un nouvel essai aura lieu automatiquement.",
    mended: {
      save: "Une partie de ta sauvegarde était abîmée. Le reste est conservé, et l’original a été mis de côté.",
      history:
        "Ton historique était partiellement abîmé. Le reste est conservé, et l’original a été mis de côté.",
      unfinished:
        "Une partie en cours ou une analyse était partiellement abîmée. L’original a été mis de côté.",
    },
    tooLarge: {
      save: "Ta sauvegarde est trop volumineuse et reste intacte. Déplace-la et redémarre l’appli, sinon rien ne sera enregistré.",
      history:
        "Ton historique est trop volumineux et reste intact. Déplace-le et redémarre l’appli pour en commencer un nouveau.",
      unfinished:
        "Le fichier d’une partie en cours ou d’une analyse est trop volumineux et reste intact.",
    },
    alreadyOpen:
      "Le jeu était déjà ouvert, donc rien n’est enregistré ici. Utilise l’autre fenêtre, ou ferme les deux et relance-le.",
    matchesLost: (n) =>
      count(n, {
        one: "# partie terminée était dans un fichier abîmé ou disparu. Restaure une sauvegarde pour la retrouver.",
        other:
          "# parties terminées étaient dans des fichiers abîmés ou disparus. Restaure une sauvegarde pour les retrouver.",
      }),
    restarted: "Un problème est survenu, et le jeu est reparti de sa dernière sauvegarde.",
    engineFailed: "L’ordi s’est arrêté sans répondre. Ta partie est intacte : réessaie.",
  },
};
