import type { QuickCatalogue } from "./en";

export const fr: QuickCatalogue = {
  quick: {
    name: "Partie rapide",
    detail: "Commence à mi-partie, à égalité",
    dealt: "Les premiers coups ont été tirés au sort.",
  },
};
