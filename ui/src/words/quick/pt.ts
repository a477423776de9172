import type { QuickCatalogue } from "./en";

export const pt: QuickCatalogue = {
  quick: {
    name: "Partida rápida",
    detail: "Começa na metade, equilibrada",
    dealt: "As primeiras jogadas foram sorteadas.",
  },
};
