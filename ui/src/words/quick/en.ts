// Quick matches, which begin from a deal.

export const en = {
  quick: {
    name: "Quick match",
    detail: "Starts halfway, and even",
    dealt: "The first moves were dealt.",
  },
};

export type QuickCatalogue = typeof en;
