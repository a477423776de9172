import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/app.js";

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
  use: { launchOptions, locale: "en-GB", viewport: { width: 360, height: 640 } },
});
