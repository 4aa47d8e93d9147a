// Writes a filled `Scene`, and then each argument as an f16.
import assert from "node:assert/strict";

import * as shader from "./scene.js";

let count = 0;
const next = (): number => ++count;
const some = (length: number): number[] => Array.from({ length }, next);
const light = (): shader.Light => ({ color: some(3), range: next(), basis: some(9), cell: some(2) });
const particle = (): shader.Particle => ({ at: some(3), hits: next(), spin: some(6) });

const buffer = new ArrayBuffer(shader.Scene.sizeFor(2));
shader.Scene.write(buffer, {
  time: next(),
  view: some(16),
  corners: some(12),
  lights: [light(), light()],
  awkward: { in: next(), float: next(), None: some(3), int: next(), Light: light() },
  skew: some(4),
  last: 0,
  particles: [],
});
const view = shader.Scene.view(buffer);
view.last[0] = next();
shader.Scene.members.particles.write(buffer, [particle(), particle()]);

assert.deepEqual([...(view.lights[0]?.basis ?? [])].slice(0, 5), [34, 35, 36, 0, 37]);
assert.equal(view.particles.length, 2);
assert.throws(() => shader.Light.write(buffer, { ...shader.SUN, color: [1, 2] }), RangeError);
assert.deepEqual([shader.LIGHTS, shader.GRAVITY[1], shader.double], [2, -9.81, 1.5]);
assert.equal(shader.HUGE, 2n ** 63n - 1n);
assert.equal(shader.bindings.log.contents.sizeFor(5), 40);
assert.deepEqual(shader.bindGroupLayouts[1].entries, [
  { binding: 0, visibility: 3, buffer: { type: "read-only-storage", minBindingSize: 32 } },
  {
    binding: 1,
    visibility: 2,
    texture: { sampleType: "depth", viewDimension: "2d", multisampled: false },
  },
  { binding: 2, visibility: 2, sampler: { type: "non-filtering" } },
]);
assert.deepEqual(shader.entryPoints.read_back.workgroupSize, [1, 1, 1]);
assert.equal(shader.entryPoints.place.buffers[0]?.arrayStride, shader.Corner.size);
assert.deepEqual([shader.overrides.gain.key, shader.overrides.bias.key], ["7", "bias"]);

const halves = Uint16Array.from(process.argv.slice(2), (text) => shader.$half(Number(text)));
process.stdout.write(Buffer.concat([new Uint8Array(buffer), new Uint8Array(halves.buffer)]));
