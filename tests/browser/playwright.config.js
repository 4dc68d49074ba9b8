import { defineConfig } from '@playwright/test';
import { chromiumLaunch, headlessChromium, root, systemFirefox, targetDir } from './support.js';

export default defineConfig({
  testDir: '.',
  outputDir: `${targetDir}/browser-tests`,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  workers: 2,
  // No test measures time. This is only for one that hangs, on a machine that may be busy.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  webServer: {
    command: 'node www/serve.mjs 0',
    cwd: root,
    // Any free port will do, so that several checkouts can test at once. Playwright reads the captured address as its base URL.
    wait: { stdout: /Serving (?<playwright_test_base_url>\S+)/ },
  },
  projects: [
    {
      name: 'chromium',
      use: {
        browserName: 'chromium',
        viewport: { width: 1280, height: 800 },
        launchOptions: chromiumLaunch(headlessChromium()),
        // A new page costs as much as a short test. Playwright clears the old one's storage, routes and scripts.
        reuseContext: true,
      },
    },
    {
      name: 'firefox',
      testMatch: 'flows.spec.js',
      use: {
        browserName: 'firefox',
        // An ordinary Firefox, not Playwright's patched one.
        channel: 'moz-firefox',
        viewport: { width: 1280, height: 800 },
        launchOptions: {
          executablePath: systemFirefox(),
          firefoxUserPrefs: {
            'network.captive-portal-service.enabled': false,
            'network.connectivity-service.enabled': false,
            // Automation relaxes this, and file:// would then pass too easily.
            'security.fileuri.strict_origin_policy': true,
          },
        },
      },
    },
  ],
});
