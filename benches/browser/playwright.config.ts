import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-bench",
  testMatch: "*.bench.ts",
  workers: 1,
  reporter: "list",
  timeout: 1_200_000,
  use: {
    launchOptions: {
      executablePath: process.env.SEVENS_QUICK_CHROMIUM,
      args: [
        "--host-resolver-rules=MAP sevens.test 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
      ],
    },
  },
});
