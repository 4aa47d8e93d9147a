import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { build, createServer } from "vite";
import wgslc from "wgslc/vite";

import { folderWith } from "./folder.js";

const LIGHT = "struct Light { colour: vec3f, range: f32 }";
const FILES = {
  "index.html": '<script type="module" src="/main.ts"></script>',
  "main.ts": `import code, { Light, bindings } from "./shaders/scene.wesl";
    import sky from "./shaders/sky.wgsl";
    const bytes = new ArrayBuffer(Light.size);
    Light.write(bytes, { colour: [1, 2, 3], range: 4 });
    const floats = Array.from(new Float32Array(bytes));
    console.log(JSON.stringify({ code, sky, floats, binding: bindings.light.binding }));`,
  "shaders/scene.wesl": `import package::light::Light;
    @group(0) @binding(3) var<uniform> light: Light;
    @fragment fn shade() -> @location(0) vec4f { let lengthyName = light.range; return vec4f(lengthyName); }`,
  "shaders/light.wesl": LIGHT,
  "shaders/sky.wgsl":
    '#include "../blue.wgsl"\n@fragment fn sky() -> @location(0) vec4f { return BLUE; }',
  "blue.wgsl": "#define BLUE vec4f(0.25)",
};

/** @param {string} root @returns {import("vite").InlineConfig} */
const config = (root) => ({
  root,
  logLevel: "silent",
  plugins: [wgslc({ preprocess: true })],
  build: { modulePreload: false },
  server: { host: "127.0.0.1", port: 0 },
});

/** @param {string} root */
const assets = (root) =>
  readdirSync(join(root, "dist/assets")).map((it) => join(root, "dist/assets", it));

test("a build links and minifies, with host code and types", async () => {
  const root = folderWith(FILES);
  await build(config(root));
  const printed = spawnSync(process.execPath, assets(root), { encoding: "utf8" });
  const { code, sky, floats, binding } = JSON.parse(printed.stdout);
  assert.deepEqual([floats, binding], [[1, 2, 3, 4], 3]);
  assert.match(code, /fn shade/);
  assert.doesNotMatch(code, /lengthyName|import/);
  assert.match(sky, /\.25/);

  writeFileSync(
    join(root, "wrong.ts"),
    `import { Light } from "./shaders/scene.wesl";
    import { load } from "wgslc";
    // @ts-expect-error
    Light.write(new ArrayBuffer(16), { color: [1, 2, 3], range: 4 });
    // @ts-expect-error
    (await load()).compile("", "msl", { "msl-version": "9" });`,
  );
  const flags = "--strict --noEmit --module preserve --target es2022 --types wgslc/client".split(
    " ",
  );
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), [...flags, "main.ts", "wrong.ts"], {
    cwd: root,
  });
  assert.equal(tsc.status, 0, String(tsc.stdout));
});

test("a build leaves out unused host code, and takes the package's WebAssembly along", async () => {
  const main = `import code from "./shaders/scene.wesl"; import { load } from "wgslc";
    load().then((wgslc) => console.log(wgslc.check(code)));`;
  const root = folderWith({ ...FILES, "main.ts": main });
  await build(config(root));
  const [script, wasm] = assets(root);
  assert.doesNotMatch(readFileSync(String(script), "utf8"), /minBindingSize|node:/);
  assert.match(String(wasm), /\.wasm$/);
});

test("a build fails at the place of an error", async () => {
  const root = folderWith({ ...FILES, "shaders/light.wesl": "\nstruct Light { range: f33 }" });
  await assert.rejects(build(config(root)), /light\.wesl:2:23/);
});

test("the dev server shows errors at their place, and reloads", async (context) => {
  const root = folderWith(FILES);
  const server = await createServer(config(root));
  context.after(() => server.close());
  const send = context.mock.method(server.environments.client.hot, "send");
  await server.listen();

  /** @param {string} path */
  const get = async (path) => (await fetch(new URL(path, server.resolvedUrls?.local[0]))).text();
  /** The next message of this type to the page. @param {string} type @param {() => unknown} cause */
  async function sent(type, cause) {
    send.mock.resetCalls();
    await cause();
    for (let tries = 0; tries < 600; tries++, await sleep(50)) {
      const messages = send.mock.calls.map((call) => /** @type {any} */ (call.arguments[0]));
      const message = messages.find((it) => it.type === type);
      if (message) return message;
    }
    assert.fail(`no ${type} was sent`);
  }
  /** @param {string} name @param {string} text */
  async function edit(name, text) {
    // The watcher takes a moment to start, and takes quick changes for one.
    await sleep(500);
    await sent("full-reload", () => writeFileSync(join(root, name), text));
  }

  await get("main.ts");
  const scene = await get("shaders/scene.wesl?import");
  assert.match(scene, /lengthyName/);
  const hostCode = String(/export \* from "(.*?)"/.exec(scene)?.[1]);
  assert.match(await get(hostCode), /export const Light = \$struct\(16/);
  await get("shaders/sky.wgsl?import");

  await edit("blue.wgsl", "#define BLUE vec4f(0.75)");
  assert.match(await get("shaders/sky.wgsl?import"), /0\.75/);

  await edit("shaders/light.wesl", "\nstruct Light { range: f33 }");
  const { err } = await sent("error", () => get("shaders/scene.wesl?import"));
  assert.deepEqual(err.loc, { file: join(root, "shaders/light.wesl"), line: 2, column: 23 });
  assert.match(err.frame, /range: f33/);

  await edit("shaders/light.wesl", "import package::later::Range; struct Light { range: Range }");
  await sent("error", () => get("shaders/scene.wesl?import"));
  await edit("shaders/later.wesl", "alias Range = f32;");
  assert.match(await get("shaders/scene.wesl?import"), /alias/);
  assert.match(await get(hostCode), /export const Light = \$struct\(4/);
});
