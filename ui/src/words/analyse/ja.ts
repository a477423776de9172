// Japanese. The glossary is in ../ja.ts.

import type { AnalyseCatalogue } from "./en";

export const ja: AnalyseCatalogue = {};
