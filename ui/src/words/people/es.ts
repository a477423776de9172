import type { PeopleCatalogue } from "./en";

export const es: PeopleCatalogue = {
  people: {
    unnamed: "Jugador",
  },
};
