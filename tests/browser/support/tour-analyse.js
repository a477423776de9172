// The tour's scenes for Analyse and its editor.

export const ANALYSE = {};
