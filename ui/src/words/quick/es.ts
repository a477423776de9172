import type { QuickCatalogue } from "./en";

export const es: QuickCatalogue = {
  quick: {
    name: "Partida rápida",
    detail: "Empieza a la mitad, igualada",
    dealt: "Las primeras jugadas vienen dadas.",
  },
};
