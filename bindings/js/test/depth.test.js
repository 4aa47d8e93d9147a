// WebAssembly's frames lie on the engine's stack, which is far smaller than a native thread's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "wgslc";

import { deepestShaders, overflows } from "./shapes.js";

const wgslc = await load();

for (const [name, shader, options] of deepestShaders(wgslc)) {
  test(`the deepest ${name} fit the stack`, () => assert.ok(!overflows(wgslc, shader, options)));
}

test("a call with too little stack left is an error, and the next one works", () => {
  const shader = `const a = ${"(".repeat(200)}1${")".repeat(200)};`;
  /** Calls from ever less deep, until there is room to get an answer. @returns {string} */
  function fromTheBrink() {
    try {
      return fromTheBrink();
    } catch {
      return wgslc.check(shader).report;
    }
  }
  assert.match(fromTheBrink(), /nested too deeply for the stack/);
  assert.ok(wgslc.check(shader).ok);
});
