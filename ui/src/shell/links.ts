// The addresses of links to matches. The core reads any of them, and writes the app's.

export const APP_BASE = "sttt://match";

/** The same link, at another address. */
export const atBase = (base: string, link: string) => base + link.slice(link.indexOf("#"));
