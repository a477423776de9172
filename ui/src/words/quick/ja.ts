import type { QuickCatalogue } from "./en";

export const ja: QuickCatalogue = {
  quick: {
    name: "クイック対局",
    detail: "互角の中盤から始めます",
    dealt: "序盤の手は配置済みです。",
  },
};
