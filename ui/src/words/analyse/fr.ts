// French. The glossary is in ../fr.ts.

import type { AnalyseCatalogue } from "./en";

export const fr: AnalyseCatalogue = {};
