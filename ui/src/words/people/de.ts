import type { PeopleCatalogue } from "./en";

export const de: PeopleCatalogue = {
  people: {
    unnamed: "Spieler",
  },
};
