import { onPath } from "../../scripts/lib/run.js";

export const launchOptions = {
  executablePath: onPath("chromium"),
  // Without a graphics card, imitating one costs more than all the rest.
  args: ["--disable-gpu"],
};

/** The same with no browser around the page, which takes a second of processor time to open. */
export const headlessOptions = {
  ...launchOptions,
  executablePath: onPath("chromium-headless-shell") ?? launchOptions.executablePath,
};
