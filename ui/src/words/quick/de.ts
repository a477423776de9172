import type { QuickCatalogue } from "./en";

export const de: QuickCatalogue = {
  quick: {
    name: "Schnelle Partie",
    detail: "Beginnt mittendrin, ausgeglichen",
    dealt: "Die ersten Züge sind vorgegeben.",
  },
};
