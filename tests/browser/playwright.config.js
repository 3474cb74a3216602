import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/programs.js';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: 'results',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 956, height: 440 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
  },
});
