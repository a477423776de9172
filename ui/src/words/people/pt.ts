import type { PeopleCatalogue } from "./en";

export const pt: PeopleCatalogue = {
  people: {
    unnamed: "Jogador",
  },
};
