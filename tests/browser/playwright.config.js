import { defineConfig } from "@playwright/test";
import { headlessOptions } from "../support/chromium.js";

export default defineConfig({
  globalSetup: "./support/setup.js",
  outputDir: "../../test-results",
  fullyParallel: true,
  // One more than the cores, since tests often wait for the CPU's pause or the next paint.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  // Generous, since these only end a test that has hung.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: headlessOptions,
    actionTimeout: 30_000,
    // Saves caching the whole app for each test. The tests of working offline allow it.
    serviceWorkers: "block",
    locale: "en-GB",
    timezoneId: "UTC",
    viewport: { width: 360, height: 640 },
    // Saves waiting for each screen to settle. The tests of motion, touch and keys turn it back on.
    reducedMotion: "reduce",
  },
});
