// Microseconds from source to output, for the built package beside naga as WebAssembly.
// usage: npm run bench [-- FOLDER]
//
// The two take turns, so that a busy machine slows both, and each is given its best time. Ours is
// the whole public call. naga is built for speed, and its output stays in its own memory.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { load } from "wgslc";

import { buildWasm, ROOT } from "../scripts/cargo.js";

/** In the order of naga's writers, with the versions that it is given. */
const TARGETS = /** @type {const} */ ([
  ["spirv", {}],
  ["msl", {}],
  ["hlsl", {}],
  ["glsl", { "glsl-version": "460" }],
]);
const SAMPLE_MILLISECONDS = 5;
/** The first ones also give the engine time to optimise. */
const ROUNDS = 40;

/**
 * @typedef {object} Naga
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => void} choose
 * @property {(writer: number) => number} compile
 */
const nagaModule = new WebAssembly.Module(readFileSync(buildWasm("wgslc-naga-wasm")));
const newNaga = () =>
  /** @type {Naga} */ (/** @type {unknown} */ (new WebAssembly.Instance(nagaModule).exports));
let naga = newNaga();
const wgslc = await load();

/** @param {string} code */
function giveNaga(code) {
  const bytes = new TextEncoder().encode(code);
  const start = naga.reserve(bytes.length);
  new Uint8Array(naga.memory.buffer).set(bytes, start);
}

/** The shortest time of one call, which is least often interrupted. @param {() => unknown} work */
function sample(work) {
  let best = Infinity;
  for (const end = performance.now() + SAMPLE_MILLISECONDS; ; ) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
    if (start > end) return best * 1000;
  }
}

const folder = process.argv[2]
  ? resolve(process.env.INIT_CWD ?? "", process.argv[2])
  : join(ROOT, "benches", "shaders");
const shaders = readdirSync(folder).filter((name) => name.endsWith(".wgsl"));
const jobs = shaders.flatMap((shader) => {
  const code = readFileSync(join(folder, shader), "utf8");
  const checked = wgslc.check(code);
  const entryPoint = checked.ok ? checked.entryPoints.at(-1)?.name : undefined;
  const prepare = () => (giveNaga(code), naga.choose());
  return TARGETS.flatMap(([target, version], writer) => {
    const options = { ...version, "entry-point": entryPoint };
    const ours = () => wgslc.compile(code, target, options).ok;
    const theirs = () => (giveNaga(code), naga.compile(writer));
    const job = { shader, target, prepare, ours, theirs, ourTime: Infinity, theirTime: Infinity };
    try {
      prepare();
      if (ours() && theirs()) return [job];
    } catch {
      // naga has panicked.
      naga = newNaga();
    }
    console.log(`${shader} is left out for ${target}, as one of the two refuses it`);
    return [];
  });
});

for (let round = 0; round < ROUNDS; round++) {
  for (const job of jobs) {
    job.prepare();
    job.ourTime = Math.min(job.ourTime, sample(job.ours));
    job.theirTime = Math.min(job.theirTime, sample(job.theirs));
  }
}

console.table(
  jobs.map(({ shader, target, ourTime, theirTime }) => {
    return { shader, target, "wgslc µs": Math.round(ourTime), "naga µs": Math.round(theirTime) };
  }),
);
for (const [target] of TARGETS) {
  const logs = jobs
    .filter((job) => job.target === target)
    .map((job) => Math.log(job.theirTime / job.ourTime));
  const ratio = Math.exp(logs.reduce((sum, it) => sum + it, 0) / logs.length);
  console.log(`${target}: naga takes ${ratio.toFixed(2)} times ours`);
  if (!(ratio >= 2)) process.exitCode = 1;
}
