// Brazilian Portuguese. The glossary is in ../pt.ts.

import type { StoryCatalogue } from "./en";

export const pt: StoryCatalogue = {
  story: {
    wholeGame: "Partida inteira",
    unfinished: "A partida até aqui",
    yourGists: {
      wasWinning: ({ times }) =>
        times === 1
          ? "Você estava ganhando."
          : times === 2
            ? "Você esteve ganhando duas vezes."
            : `Você esteve ganhando ${times} vezes.`,
      cameBack: "Você se recuperou de muito atrás.",
      led: ({ from }) => `Da jogada ${from} em diante, você esteve na frente.`,
    },
    gists: {
      wasWinning: ({ times }, name) =>
        times === 1
          ? `Houve um momento em que ${name} estava ganhando.`
          : `Houve ${times} momentos em que ${name} estava ganhando.`,
      cameBack: (_, name) => `De muito atrás, ${name} se recuperou.`,
      led: ({ from }, name) => `Da jogada ${from} em diante, ${name} esteve na frente.`,
    },
    close: "No fim estava equilibrada.",
    yourBest: "Sua melhor jogada",
    bestMove: "A melhor jogada",
    betterMove: "Uma jogada melhor",
    damage: {
      lostMatch: "Isto perdeu a partida",
      turnedWinToLoss: "Isto virou uma vitória em derrota",
      slippedAway: "Aqui a partida começou a escapar",
      other: "Isto custou caro",
    },
    findBetter: "Ache uma melhor",
    playOnFrom: (move) => `Jogar da jogada ${move}`,
    show: {
      played: "Mostrar",
      better: "Ver a resposta",
      back: "Ver a jogada",
    },
  },
};
