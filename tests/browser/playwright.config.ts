import { defineConfig } from "@playwright/test";

/** This list takes the place of Playwright's own, so it repeats what matters from that. */
const UNWANTED_FEATURES = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  // Each of these starts a process for every window, which costs more than most tests do.
  "InitialWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

const chromium = (executablePath?: string) => ({
  launchOptions: {
    executablePath,
    // Browsers treat localhost as secure. Under another name the page lacks what it would lack on
    // a home network, such as `crypto.subtle`. No other name resolves.
    args: [
      "--host-resolver-rules=MAP sevens.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--disable-gpu",
      "--in-process-gpu",
      // A page lives too briefly to repay an optimising compiler.
      "--js-flags=--no-turbofan --no-maglev",
      `--disable-features=${UNWANTED_FEATURES.join()}`,
    ],
  },
});

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // A whole test may play several games on a busy machine.
  timeout: 300_000,
  // A page that takes longer than this has frozen. A step that waits for something slow sets its own.
  expect: { timeout: 15_000, toPass: { timeout: 15_000 } },
  use: { actionTimeout: 15_000, navigationTimeout: 15_000 },
  projects: [
    {
      name: "firefox",
      grep: /@firefox/,
      // One worker, because starting Firefox costs more than these tests do.
      workers: 1,
      use: {
        browserName: "firefox",
        // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright's version is held
        // back in package.json, because later ones need a command that Debian's Firefox lacks.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.SEVENS_FIREFOX,
          firefoxUserPrefs: {
            "network.dns.localDomains": "sevens.test",
            "network.proxy.type": 0,
            "dom.security.https_first": false,
            "ui.prefersReducedMotion": 1,
          },
        },
      },
    },
    {
      name: "whole chromium",
      grep: /@notifications/,
      use: chromium(process.env.SEVENS_WHOLE_CHROMIUM),
    },
    {
      name: "chromium",
      grepInvert: /@notifications/,
      use: chromium(process.env.SEVENS_QUICK_CHROMIUM),
    },
  ],
});
