// A page on slow 4G, which counts what it asks of the network.

import type { BrowserContext, Page } from "@playwright/test";

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export interface Cost {
  seconds: number;
  requests: number;
  kilobytes: number;
}

/** When something first matched the selector, in milliseconds since 1970. */
export async function appearance(page: Page, selector: string) {
  const found = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.timeOrigin + performance.now(),
    selector,
  );
  return Number(await found.jsonValue());
}

/** What it costs, in a new tab, from opening the address until the selector matches. */
export async function costOf(
  context: BrowserContext,
  address: string,
  selector: string,
  act?: (page: Page) => Promise<void>,
): Promise<Cost> {
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  const sent = new Map<string, { at: number; bytes: number }>();
  tools.on("Network.requestWillBeSent", ({ requestId, wallTime }) => {
    sent.set(requestId, { at: wallTime * 1000, bytes: 0 });
  });
  tools.on("Network.requestServedFromCache", ({ requestId }) => sent.delete(requestId));
  tools.on("Network.responseReceived", ({ requestId, response }) => {
    // One that the server had to confirm also comes from the cache, but not without headers to read.
    if (response.fromDiskCache && response.encodedDataLength === 0) sent.delete(requestId);
  });
  tools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    const request = sent.get(requestId);
    if (request) request.bytes = encodedDataLength;
  });
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", SLOW_4G);

  await page.goto(address, { waitUntil: "commit" });
  await act?.(page);
  const end = await appearance(page, selector);
  const start = await page.evaluate(() => performance.timeOrigin);
  // Whatever is still on its way is left to arrive, as it would on a real visit.
  await page.waitForTimeout(2000);
  await page.close();
  const needed = [...sent.values()].filter(({ at }) => at < end);
  const bytes = needed.reduce((sum, request) => sum + request.bytes, 0);
  return { seconds: (end - start) / 1000, requests: needed.length, kilobytes: bytes / 1000 };
}
