/** A slow waltz in D major, in the notation that `phrase` reads. */

/** Four notes, from the bass up. They sound an octave lower than written. */
const D = "DAdf";
const D_OVER_F_SHARP = "FAde";
const E_MINOR = "EBdg";
const F_SHARP_MINOR = "FAce";
const G = "G,DBd";
const A = "A,EAc";
const A_OVER_C_SHARP = "CEAe";
const A_SUSPENDED = "A,EAd";
const B_MINOR = "B,FAd";

/** A chord for each bar, and the tune in bars of six quavers. */
type Section = { chords: string[]; tune: string };

const prelude: Section = {
  chords: [D, G, B_MINOR, A_SUSPENDED],
  tune: "------ ------ ------ ----A-",
};
const question: Section = {
  chords: [D, A_OVER_C_SHARP, B_MINOR, F_SHARP_MINOR, G, D_OVER_F_SHARP, E_MINOR, A],
  tune: "f--ed- e-A--- d--cB- c-A--- B-d-g- f--ed- e-B-d- c-----",
};
const answer: Section = {
  chords: [D, A_OVER_C_SHARP, B_MINOR, F_SHARP_MINOR, G, E_MINOR, A_SUSPENDED, D],
  tune: "f--ed- e-a--- f--ed- c-A--- B-d-g- g--fe- d---e- d-----",
};
const lift: Section = {
  chords: [G, A, F_SHARP_MINOR, B_MINOR, E_MINOR, B_MINOR, G, A],
  tune: "b--ag- a-e--- a--fe- f-d--- g--fe- d-f-B- B-d-e- e-----",
};
const shade: Section = {
  chords: [B_MINOR, G, D, A, B_MINOR, G, E_MINOR, F_SHARP_MINOR],
  tune: "--B-cd B----- --A-de c----- --B-df e--dB- G-B-e- c-----",
};
const stream: Section = {
  chords: [G, D_OVER_F_SHARP, E_MINOR, D, G, D_OVER_F_SHARP, A_SUSPENDED, A],
  tune: "dBd-g- f-d-A- BGB-e- d-A--- GBdgb- a--fd- e-d-B- A-----",
};
const stillness: Section = {
  chords: [G, D_OVER_F_SHARP, G, B_MINOR, E_MINOR, A_SUSPENDED],
  tune: "--b--- a----- --d--- f----- --g--- e-----",
};

export const FORM = [
  prelude,
  question,
  answer,
  lift,
  shade,
  stream,
  stillness,
  question,
  lift,
  stream,
  answer,
];

/** Ways to spread a chord over a bar: which of its notes falls on each quaver. */
export const FIGURES = ["0-2-3-", "0123--", "0--13-", "012321"];
