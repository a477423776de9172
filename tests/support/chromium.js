import { onPath } from "../../scripts/lib/run.js";

export const launchOptions = {
  executablePath: onPath("chromium"),
  // Without a graphics card, imitating one costs more than all the rest.
  args: ["--disable-gpu"],
};
