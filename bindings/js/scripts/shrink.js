// Optimises the module, and puts its functions in the order that compresses best.
//
// gzip finds a repeat only within 32 KB. Instances of one generic function are nearly equal, but
// lie far apart as the linker leaves them.

import binaryen from "binaryen";

/** Of gzip's window, which must also hold the next function. */
const WINDOW_BYTES = 28_000;
/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 8;
/** A run that more functions have is in any window. */
const MOST_SHARERS = 200;

/** Those that Rust's code uses. */
const { NontrappingFPToInt, SignExt, BulkMemory, BulkMemoryOpt } = binaryen.Features;
const FEATURES = NontrappingFPToInt | SignExt | BulkMemory | BulkMemoryOpt;

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];

/** @param {Uint8Array} wasm */
export function shrink(wasm) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  const optimised = rewrite(wasm, (module) => module.optimize());
  // Binaryen can order functions by name, so each is named after its place.
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(optimised)).length;
  const places = orderByLikeness(bodiesOf(optimised));
  const names = places.map((place, index) => {
    return [...leb128(imported + index), ...sized(Buffer.from(String(place).padStart(6, "0")))];
  });
  const list = [FUNCTION_NAMES, ...sized([...leb128(names.length), ...names.flat()])];
  const section = [CUSTOM_SECTION, ...sized([...sized(Buffer.from("name")), ...list])];
  const named = Buffer.concat([optimised, Buffer.from(section)]);
  return rewrite(named, (module) => module.runPasses(["reorder-functions-by-name"]));
}

/**
 * @param {Uint8Array} wasm
 * @param {(module: binaryen.Module) => void} change
 */
function rewrite(wasm, change) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  change(module);
  const changed = Buffer.from(module.emitBinary());
  module.dispose();
  return changed;
}

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);

/** @param {Buffer | number[]} bytes */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  let at = 8;
  /** @returns {number} */
  function number() {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : (byte & 127) + 128 * number();
  }
  function sizedBytes() {
    const length = number();
    return wasm.subarray(at, (at += length));
  }
  while (number() !== CODE_SECTION) sizedBytes();
  number();
  return Array.from({ length: number() }, sizedBytes);
}

/** The hashes of a quarter of its runs, which is enough to compare by. @param {Buffer} body */
function runsOf(body) {
  /** @type {Set<number>} */
  const runs = new Set();
  for (let at = 0; at + RUN_BYTES <= body.length; at++) {
    const first = Math.imul(body.readInt32LE(at), 0x01000193);
    const hash = Math.imul(first ^ (first >>> 15) ^ body.readInt32LE(at + 4), 0x9e3779b1);
    if (hash >>> 30 === 0) runs.add(hash);
  }
  return runs;
}

/**
 * Gives each one's place. The next is always that of which the window already has the most.
 * @param {Buffer[]} bodies
 */
function orderByLikeness(bodies) {
  const all = bodies.map((body) => ({ size: body.length, runs: runsOf(body), known: 0, place: 0 }));
  /** @type {Map<number, { sharers: typeof all, inWindow: number }>} */
  const uses = new Map();
  for (const item of all) {
    for (const run of item.runs) {
      const use = uses.get(run) ?? { sharers: [], inWindow: 0 };
      use.sharers.push(item);
      uses.set(run, use);
    }
  }

  let windowBytes = 0;
  /** @param {(typeof all)[0]} item @param {1 | -1} change */
  function count(item, change) {
    windowBytes += change * item.size;
    for (const run of item.runs) {
      const use = uses.get(run);
      if (use === undefined || use.sharers.length > MOST_SHARERS) continue;
      use.inWindow += change;
      if (use.inWindow !== (change === 1 ? 1 : 0)) continue;
      for (const sharer of use.sharers) sharer.known += change / Math.sqrt(use.sharers.length);
    }
  }

  /** @param {(typeof all)[0]} item */
  const share = ({ known, runs }) => known / (runs.size + 4);
  const left = [...all];
  /** @type {typeof all} */
  const window = [];
  while (left.length > 0) {
    const next = left.reduce((best, item) => (share(item) > share(best) ? item : best));
    next.place = all.length - left.length;
    left.splice(left.indexOf(next), 1);
    window.push(next);
    count(next, 1);
    while (windowBytes > WINDOW_BYTES && window.length > 1) {
      window.splice(0, 1).forEach((oldest) => count(oldest, -1));
    }
  }
  return all.map(({ place }) => place);
}
