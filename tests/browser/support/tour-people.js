// The tour's scenes for people and backups.

export const PEOPLE = {};
