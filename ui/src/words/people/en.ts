// The English words for people and backups, whose shape every other language must have.

export const en = {
  people: {
    unnamed: "Player",
  },
};

export type PeopleCatalogue = typeof en;
