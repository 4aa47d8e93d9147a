// Serves the built page, and opens it in Chromium. Each test gets empty storage, and fails if the page
// throws, breaks its content security policy or asks another origin for anything.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  type Browser,
  type BrowserContext,
  type CDPSession,
  chromium,
  type Page,
} from "playwright-core";
import { preview, type PreviewServer } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";

let server: PreviewServer;
let browser: Browser;
let devtools: CDPSession;
let faults: string[];
export let address: string;
export let context: BrowserContext;
export let page: Page;

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error("install Chromium, or name it in $CHROMIUM");
  return path;
}

beforeAll(async () => {
  server = await preview({ preview: { port: 0 }, logLevel: "warn" });
  address = server.resolvedUrls?.local[0] ?? "";
  // Only WebGL goes through the software GPU, which is slow at drawing the rest of a page.
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-quic",
  ];
  browser = await chromium.launch({ executablePath: findChromium(), args });
  // With reduced motion the preview starts paused, which spares the processor.
  context = await browser.newContext({ reducedMotion: "reduce" });
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`requested ${request.url()}`);
  });
  // A window is costly to open, so an empty tab keeps this one.
  devtools = await context.newCDPSession(await context.newPage());
});

afterAll(async () => {
  await browser.close();
  await server.close();
});

beforeEach(async () => {
  faults = [];
  page = await context.newPage();
});

afterEach(async () => {
  for (const tab of context.pages().slice(1)) await tab.close();
  const { origin } = new URL(address);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  expect(faults).toEqual([]);
});

/** Waits until the newest change is compiled and shown. */
export async function settle(tab = page): Promise<void> {
  await tab.locator("#results[aria-busy=false]").waitFor();
}

export async function start(source?: string, tab = page): Promise<void> {
  await tab.goto(address);
  await (source === undefined ? settle(tab) : write(source, tab));
}

export async function write(source: string, tab = page): Promise<void> {
  await tab.getByLabel("WGSL source").focus();
  await tab.keyboard.press("ControlOrMeta+a");
  await tab.keyboard.insertText(source);
  await settle(tab);
}

export async function openExample(label: string): Promise<void> {
  await page.locator("#open").selectOption({ label });
  await settle();
}

export async function choose(role: "tab" | "radio", name: string): Promise<void> {
  await page.getByRole(role, { name, exact: true }).click();
  await settle();
}

/** Of a text that is short enough for all its lines to be drawn. */
export async function textOf(pane: "#editor" | "#output", tab = page): Promise<string> {
  return (await tab.locator(`${pane} .cm-line`).allTextContents()).join("\n");
}

export async function download(): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#download").click(),
  ]);
  return Buffer.concat((await (await file.createReadStream()).toArray()) as Buffer[]);
}

/** The colour on the screen at these fractions of the preview's width and height, to the nearest 5%. */
export async function colorAt(x: number, y: number): Promise<number[]> {
  const box = await page.locator("#canvas").boundingBox();
  if (!box) return [];
  const clip = { x: box.x + x * box.width, y: box.y + y * box.height, width: 1, height: 1 };
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const painter = new OffscreenCanvas(1, 1).getContext("2d");
    painter?.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...(painter?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [])].map(
      (byte) => Math.round(byte / 12.75) / 20,
    );
  }, png);
}
