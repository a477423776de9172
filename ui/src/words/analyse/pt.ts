// Brazilian Portuguese. The glossary is in ../pt.ts.

import type { AnalyseCatalogue } from "./en";

export const pt: AnalyseCatalogue = {};
