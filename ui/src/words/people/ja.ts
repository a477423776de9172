import type { PeopleCatalogue } from "./en";

export const ja: PeopleCatalogue = {
  people: {
    unnamed: "プレイヤー",
  },
};
