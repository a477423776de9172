// The English words for Analyse and its editor, whose shape every other language must have.

export const en = {};

export type AnalyseCatalogue = typeof en;
