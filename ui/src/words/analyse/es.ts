// Spanish. The glossary is in ../es.ts.

import type { AnalyseCatalogue } from "./en";

export const es: AnalyseCatalogue = {};
