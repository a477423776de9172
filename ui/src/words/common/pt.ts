// Brazilian Portuguese, model-translated. Board: tabuleiro; cell: casa; match: partida; send: mandar;
// free move: jogada livre; draw: empate; person: pessoa; guest: visitante; backup: backup;
// running score: placar. A `place` is an adjective that follows "casa".

import { grammar } from "../grammar";
import type { CommonCatalogue } from "./en";

const { count } = grammar("pt");

/** The plural rules make zero singular, but a score reads "0 vitórias". */
const tally = (n: number, one: string, other: string) =>
  count(n, n === 0 ? { other } : { one, other });

export const pt: CommonCatalogue = {
  common: {
    back: "Voltar",
    menu: "Menu",
    close: "Fechar",
    cancel: "Cancelar",
    next: "Próximo",
    done: "Pronto",
    tryAgain: "Tentar de novo",
    fullscreen: "Tela cheia",
    exitFullscreen: "Sair da tela cheia",
    you: "Você",
    cpu: "CPU",
    friend: "Adversário",
    online: "on-line",
    player: (which) => `Jogador ${which}`,
    versus: (first, second) => `${first} contra ${second}`,
    versusCpu: (name, level) => `vs ${name}, ${level}`,
    practice: (level) => `Treino, ${level}`,
    moveNumber: (number) => `Jogada ${number}`,
    moves: (n) => tally(n, "# jogada", "# jogadas"),
    draws: (n) => tally(n, "# empate", "# empates"),
    outOf: (done, total) => `${done} de ${total}`,
    record: (wins, draws, losses) =>
      [
        tally(wins, "# vitória", "# vitórias"),
        tally(draws, "# empate", "# empates"),
        tally(losses, "# derrota", "# derrotas"),
      ].join(" · "),
  },

  levels: {
    beginner: { name: "Iniciante", suits: "Para crianças e primeiras partidas" },
    easy: { name: "Fácil", suits: "Para quem já sabe as regras" },
    medium: { name: "Médio", suits: "Para quem pensa à frente" },
    hard: { name: "Difícil", suits: "Para quem joga sempre" },
    expert: { name: "Expert", suits: "Para quem joga bem e com cuidado" },
    master: { name: "Mestre", suits: "Força total, para campeões" },
  },

  opponents: {
    matchMe: { label: "No meu nível", detail: "Joga com a sua força e cresce com você" },
    anyStrength: "Qualquer força",
    strength: (strength) => `Força ${strength}`,
    range: (min, max) => `de ${min} a ${max}`,
    medal: "Medalha: vencido sem ajuda",
  },

  rating: {
    title: "Sua força",
    name: "força",
    provisional: "força provisória",
    inMonth: (change) => `${change} em 30 dias`,
    settling: "Ela fica mais exata conforme você joga contra a CPU.",
    meaning: "Ela mostra como você joga contra a CPU deste jogo.",
    overTime: "Sua força ao longo do tempo, desde o início",
    below: (value, level) => `${value}, abaixo de ${level}`,
    between: (value, lower, upper) => `${value}, entre ${lower} e ${upper}`,
    above: (value, level) => `${value}, acima de ${level}`,
    countsAsLoss: "Para a sua força, isso conta como derrota.",
    restartWarning: "As jogadas feitas se perdem. Para a sua força, isso conta como derrota.",
    show: "Mostrar minha força",
    showDetail: "Echo joga com a sua força, mesmo que você a esconda.",
  },

  rank: {
    level: (level) => `Nível ${level}`,
    toNext: (n) => tally(n, "# ponto para o próximo nível", "# pontos para o próximo nível"),
    earned: (n) => tally(n, "+# ponto", "+# pontos"),
    levelUp: "Subiu de nível!",
  },

  quick: {
    name: "Partida rápida",
    detail: "Começa na metade, sem vantagem",
    dealt: "As primeiras jogadas já foram feitas.",
  },
};
