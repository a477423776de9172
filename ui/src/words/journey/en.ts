// The rivals, the journey, the first minute and the boards' looks.

import type * as P from "../../protocol";
import { table } from "../grammar";

/** What the CPU says: `won` and `lost` are its own results. */
type Lines = Record<"start" | "won" | "lost" | "drew", string>;

export const en = {
  characters: table<P.Level | "matchMe", { name: string; lines: Lines }>({
    beginner: {
      name: "Pip",
      lines: {
        start: "Is it my turn? Is it yours?",
        won: "I won? I won!",
        lost: "Ooh, how did you do that?",
        drew: "We both grew a bit!",
      },
    },
    easy: {
      name: "Bruno",
      lines: {
        start: "Mmm, nine boards. Where shall I send you?",
        won: "That was tasty. Another?",
        lost: "I bit off too much.",
        drew: "Let’s share the honey.",
      },
    },
    medium: {
      name: "Kiko",
      lines: {
        start: "Watch your step.",
        won: "My little trap worked.",
        lost: "You saw right through me.",
        drew: "Neither of us fell for it.",
      },
    },
    hard: {
      name: "Toro",
      lines: {
        start: "Here I come!",
        won: "Full speed wins again!",
        lost: "I never saw that coming.",
        drew: "You stood your ground.",
      },
    },
    expert: {
      name: "Luna",
      lines: {
        start: "Take your time. I shall.",
        won: "Patience pays.",
        lost: "How wise of you.",
        drew: "A thoughtful match.",
      },
    },
    master: {
      name: "Rex",
      lines: {
        start: "Welcome to my court.",
        won: "Well fought. Come again.",
        lost: "The crown is yours.",
        drew: "You are my equal.",
      },
    },
    matchMe: {
      name: "Echo",
      lines: {
        start: "I play just like you.",
        won: "Good match. Another?",
        lost: "You are getting stronger.",
        drew: "A perfect echo.",
      },
    },
  }),

  /** Each habit, and the advice against it, is as the lab has measured it. */
  rivals: table<P.Level, Record<"title" | "habit" | "advice" | "look", string>>({
    beginner: {
      title: "Pip the sprout",
      habit: "Often sends you to a board that you can win.",
      advice: "Whenever you can win a board, win it.",
      look: "Meadow",
    },
    easy: {
      title: "Bruno the bear",
      habit: "Often gives you a free move.",
      advice: "Get two in a row in lots of boards. Win one with each free move.",
      look: "Honey",
    },
    medium: {
      title: "Kiko the fox",
      habit: "Loves two in a row, even when another move is better.",
      advice: "Has Kiko won a board? Don’t let her win another in the same line.",
      look: "Forest",
    },
    hard: {
      title: "Toro the bull",
      habit: "Often forgets to block your two in a row.",
      advice: "Make two in a row in a new board, unless another move is much better.",
      look: "River",
    },
    expert: {
      title: "Luna the owl",
      habit: "Hates to let you win a board, even when she should.",
      advice: "Get two in a row often, unless that lets her win a board.",
      look: "Twilight",
    },
    master: {
      title: "Rex the king",
      habit: "Has no bad habit. A draw earns the medal.",
      advice: "Play safe, and aim for a draw.",
      look: "Royal",
    },
  }),

  journey: {
    title: "Journey",
    continue: "Continue",
    start: "Start",
    invitation: "Learn to play in a minute",
    chapter: (number: number, total: number) => `Chapter ${number} of ${total}`,
    beat: (rival: string) => `Beat ${rival}`,
    hold: (rival: string) => `Draw with ${rival}`,
    finished: "You have finished the journey",
    next: "Your next step",
    passed: "done",
    firstMinute: "The first minute",
    rules: "The rules",
    lesson: "Lesson",
    match: "Match",
    challenge: "Challenge",
    warmingUp: (name: string) => `${name}, warming up`,
    inEarnest: (name: string) => `${name}, wide awake`,
    atBest: (name: string) => `${name}, at full strength`,
    forMedal: "For the medal",
    hasMedal: "Medal won",
    medalOf: (name: string) => `${name}’s medal`,
    medalWaits: "To get the medal, win without help.",
    youBeat: (name: string) => `You beat ${name}!`,
    quote: (line: string) => `“${line}”`,
  },

  detours: {
    skip: "Skip to the medal match",
    fault: "A lesson that will help",
    net: "With the safety net",
  },

  challenges: {
    oneMore: "Win the last board that you need",
    boardDown: "Win from one board behind",
    race: "Win the race for one more board",
    fightBack: "You are losing. Fight back and win",
    holdTheDraw: "Don’t lose: get a draw",
  },

  firstMinute: {
    goal: "Three boards in a row win!",
    send: "Your cell picks their board.",
    sent: "Their cell picks your board.",
    freeMove: "Sent to a closed board? Play anywhere.",
    drawnBoard: "A full board with no line counts for nobody.",
  },

  looks: {
    first: "Paper",
    title: "Board colours",
    earned: (look: string) => `New board: ${look}`,
    tryIt: "Try it",
  },
};

export type JourneyCatalogue = typeof en;
