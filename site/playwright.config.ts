import { defineConfig } from "@playwright/test";
import { chromium } from "./tests/support/browsers";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is listed as flaky.
  retries: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromium(),
    reducedMotion: "reduce",
    viewport: { width: 1280, height: 800 },
  },
});
