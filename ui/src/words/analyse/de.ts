// German. The glossary is in ../de.ts.

import type { AnalyseCatalogue } from "./en";

export const de: AnalyseCatalogue = {};
