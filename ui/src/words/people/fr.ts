import type { PeopleCatalogue } from "./en";

export const fr: PeopleCatalogue = {
  people: {
    unnamed: "Joueur",
  },
};
