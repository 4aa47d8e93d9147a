// Hosts Dawn, and lists and runs cases for judge/cts/dawn.py.
// usage: node worker.js swap|keep [CTS]. Without a CTS, the cases are those of programs.js.
"use strict";

const { pathToFileURL } = require("node:url");

const channel = require("./channel.js");
const { openCts } = require("./cts.js");
const { announcePipelines, anyUnswapped } = require("./pipelines.js");
const { openPrograms } = require("./programs.js");

/** @typedef {{ status: "pass" | "skip" | "fail", message: string }} Outcome */
/**
 * @typedef {object} Suite
 * @property {(file: string) => string[]} tests
 * @property {(test: string) => string[]} cases Their parameters, which follow the test's name.
 * @property {(test: string, parameters: string, subcases: number) => Promise<Outcome>} run
 */
/** @typedef {{ tests: string } | { cases: string } | { run: [string, string, number] }} Request */

const DAWN_FLAGS = [
  "backend=vulkan",
  // The judge finds a resource in Tint's module by its name.
  "enable-dawn-features=allow_unsafe_apis,disable_symbol_renaming",
  // Tint then clamps indices, as we do. Some tests read past a buffer, and need the zero that
  // the driver would give.
  "disable-dawn-features=vulkan_use_buffer_robust_access_2,vulkan_use_image_robust_access_2," +
    "enable_spirv_validation",
];

/**
 * @param {Suite} suite
 * @param {Request} request
 * @returns {Promise<string[] | Outcome>}
 */
async function answer(suite, request) {
  if ("tests" in request) return suite.tests(request.tests);
  if ("cases" in request) return suite.cases(request.cases);
  const outcome = await suite.run(...request.run);
  if (await anyUnswapped()) return { status: "fail", message: "a pipeline was not swapped" };
  return outcome;
}

async function main() {
  const [mode, cts] = process.argv.slice(2);
  const dawn = await import(pathToFileURL(require.resolve("webgpu")).href);
  Object.assign(globalThis, dawn.globals);
  if (mode === "swap") announcePipelines(dawn.globals.GPUDevice.prototype);
  /** @type {GPU} */
  const gpu = dawn.create(DAWN_FLAGS);
  const suite = cts ? openCts(cts, gpu) : openPrograms(gpu);
  for (;;) {
    channel.send({ answer: await answer(suite, /** @type {Request} */ (channel.receive())) });
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
