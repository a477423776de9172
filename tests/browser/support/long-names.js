/** As wide as names can be. They alone may be cut short. */
export const LONG_NAMES = [
  "Maximiliane Wollenweberg",
  "さくらさくらさくらさくらさくらさくらさくらさくら",
];
