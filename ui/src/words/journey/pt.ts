// Brazilian Portuguese, model-translated. The glossary is in ../common/pt.ts.

import type { JourneyCatalogue } from "./en";

export const pt: JourneyCatalogue = {
  characters: {
    beginner: {
      name: "Pip",
      lines: {
        start: "É a minha vez? É a sua?",
        won: "Eu venci? Eu venci!",
        lost: "Uau, como você fez isso?",
        drew: "Nós dois crescemos um pouco!",
      },
    },
    easy: {
      name: "Bruno",
      lines: {
        start: "Hum, nove tabuleiros. Para onde mando você?",
        won: "Que delícia. Mais uma?",
        lost: "Fui guloso demais.",
        drew: "Vamos dividir o mel.",
      },
    },
    medium: {
      name: "Kiko",
      lines: {
        start: "Olhe onde pisa.",
        won: "Minha cilada funcionou.",
        lost: "Você me descobriu.",
        drew: "Ninguém caiu na cilada.",
      },
    },
    hard: {
      name: "Toro",
      lines: {
        start: "Lá vou eu!",
        won: "A toda velocidade!",
        lost: "Por essa eu não esperava.",
        drew: "Você aguentou firme.",
      },
    },
    expert: {
      name: "Luna",
      lines: {
        start: "Sem pressa. Eu não tenho.",
        won: "A paciência compensa.",
        lost: "Quanta sabedoria.",
        drew: "Uma partida bem pensada.",
      },
    },
    master: {
      name: "Rex",
      lines: {
        start: "Entre na minha corte.",
        won: "Boa luta. Volte sempre.",
        lost: "A coroa é sua.",
        drew: "Você está à minha altura.",
      },
    },
    matchMe: {
      name: "Echo",
      lines: {
        start: "Eu jogo igual a você.",
        won: "Boa partida. Mais uma?",
        lost: "Você está ficando mais forte.",
        drew: "Um eco perfeito.",
      },
    },
  },

  rivals: {
    beginner: {
      title: "Pip, o broto",
      habit: "Muitas vezes manda você para um tabuleiro que dá para ganhar.",
      advice: "Sempre que puder ganhar um tabuleiro, ganhe.",
      look: "Campo",
    },
    easy: {
      title: "Bruno, o urso",
      habit: "Muitas vezes dá a você uma jogada livre.",
      advice: "Faça dois em linha em vários tabuleiros. Ganhe um a cada jogada livre.",
      look: "Mel",
    },
    medium: {
      title: "Kiko, a raposa",
      habit: "Adora fazer dois em linha, mesmo havendo jogada melhor.",
      advice: "Kiko ganhou um tabuleiro? Não a deixe ganhar outro na mesma linha.",
      look: "Floresta",
    },
    hard: {
      title: "Toro, o touro",
      habit: "Muitas vezes esquece de bloquear os seus dois em linha.",
      advice: "Faça dois em linha em outro tabuleiro, a não ser que haja jogada bem melhor.",
      look: "Rio",
    },
    expert: {
      title: "Luna, a coruja",
      habit: "Detesta deixar você ganhar um tabuleiro, mesmo quando deveria.",
      advice: "Faça dois em linha sempre que isso não der um tabuleiro a ela.",
      look: "Anoitecer",
    },
    master: {
      title: "Rex, o rei",
      habit: "Não tem manias. Um empate vale a medalha.",
      advice: "Jogue com cuidado e busque o empate.",
      look: "Real",
    },
  },

  journey: {
    title: "Jornada",
    continue: "Continuar",
    start: "Começar",
    invitation: "Aprenda em um minuto",
    chapter: (number, total) => `Capítulo ${number} de ${total}`,
    beat: (rival) => `Vença ${rival}`,
    hold: (rival) => `Empate com ${rival}`,
    finished: "Você completou a jornada",
    next: "Seu próximo passo",
    passed: "feito",
    firstMinute: "O primeiro minuto",
    rules: "As regras",
    lesson: "Lição",
    match: "Partida",
    challenge: "Missão",
    warmingUp: (name) => `${name}, aquecendo`,
    inEarnest: (name) => `${name}, a sério`,
    atBest: (name) => `${name}, com tudo`,
    forMedal: "Vale a medalha",
    hasMedal: "Medalha conquistada",
    medalOf: (name) => `A medalha de ${name}`,
    medalWaits: "Vença sem ajuda para ganhar a medalha.",
    youBeat: (name) => `Você venceu ${name}!`,
    quote: (line) => `“${line}”`,
  },

  detours: {
    skip: "Pular para a medalha",
    fault: "Uma lição que vai ajudar",
    net: "Com rede de proteção",
  },

  challenges: {
    oneMore: "Ganhe o último tabuleiro que falta",
    boardDown: "Vença com um tabuleiro a menos",
    race: "Vença a corrida por mais um tabuleiro",
    fightBack: "Você está perdendo. Vire o jogo",
    holdTheDraw: "Não perca: busque o empate",
  },

  firstMinute: {
    goal: "Três tabuleiros em linha vencem!",
    send: "Sua casa escolhe o tabuleiro do outro.",
    sent: "A casa do outro escolhe o seu tabuleiro.",
    freeMove: "Tabuleiro fechado? Jogue onde quiser.",
    drawnBoard: "Um tabuleiro cheio sem linha não é de ninguém.",
  },

  looks: {
    first: "Papel",
    title: "Cores do tabuleiro",
    earned: (look) => `Novo tabuleiro: ${look}`,
    tryIt: "Usar",
  },
};
