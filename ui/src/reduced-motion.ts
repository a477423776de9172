/** For what a script moves. The stylesheet stills the rest. */
export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
