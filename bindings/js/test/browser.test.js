// The package with no bundler, in a worker of Chromium, whose stack is smaller than Node's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { folderWith } from "./folder.js";

const PAGE = `<script>
  const worker = new Worker("/worker.js", { type: "module" });
  worker.onmessage = worker.onerror = (event) =>
    fetch("/", { method: "POST", body: event.data ?? "failed: " + event.message });
</script>`;

const WORKER = `
  import { load } from "/node_modules/wgslc/dist/index.js";
  import { deepestShaders, overflows } from "/test/shapes.js";
  load().then((wgslc) => {
    const shaders = [...deepestShaders(wgslc)];
    const failed = shaders.filter(([, ...it]) => overflows(wgslc, ...it)).map(([name]) => name);
    return JSON.stringify({ failed, hasRun: shaders.length > 0 });
  }).catch(String).then(postMessage);`;

test("the deepest shaders fit the stack of a worker", { timeout: 180_000 }, async (context) => {
  const server = createServer(async (request, response) => {
    const path = String(request.url);
    if (request.method === "POST") server.emit("answer", await text(request));
    const suffix = path.replace(/.*\./, "");
    const type = { js: "text/javascript", wasm: "application/wasm" }[suffix] ?? "text/html";
    const page = { "/": PAGE, "/worker.js": WORKER }[path];
    response
      .setHeader("content-type", type)
      .end(page ?? (await readFile(`.${path}`).catch(() => "")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"];
  const args = [...flags, `--user-data-dir=${folderWith({})}`, `http://127.0.0.1:${port}/`];
  const browser = spawn(process.env.CHROMIUM ?? "chromium", args, { stdio: "ignore" });
  context.after(async () => {
    server.close();
    if (browser.kill()) await once(browser, "exit");
  });
  const [answer] = await once(server, "answer");
  assert.equal(answer, JSON.stringify({ failed: [], hasRun: true }));
});
