import { defineConfig } from "@playwright/test";
import { headlessOptions } from "../support/chromium.js";

export default defineConfig({
  globalSetup: "./support/setup.js",
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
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
    // Saves waiting for each screen to settle. The tests of motion turn it back on.
    reducedMotion: "reduce",
  },
});
