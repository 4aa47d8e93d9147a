// The package's command beside the native one, which `WGSLC` names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { folderWith } from "./folder.js";

const sample = (/** @type {string} */ path) =>
  readFileSync(join(String(process.env.WGSLC_CHECKOUT), "benches", path), "utf8");

const DRAW = `
@group(0) @binding(1) var<uniform> tint: vec4f;
@vertex fn place(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
@fragment fn shade() -> @location(0) vec4f { return tint; }`;

const FILES = {
  "in.wgsl": sample("shaders/radix_sort.wgsl"),
  "lighting.wgsl": sample("shaders/forward_lighting.wgsl"),
  "draw.wgsl": DRAW,
  "wide.wgsl": Buffer.from(`\uFEFF${DRAW.replaceAll("\n", "\r\n")}`, "utf16le"),
  "latin.wgsl": Buffer.from("\n// caf\xe9", "latin1"),
  "bad.wgsl": "const a = sqr(2.0);",
  "macros.wgsl": '#include "lib/size.wgsl"\n@compute @workgroup_size(SIZE, N) fn main() {}',
  "main.wesl": "import package::lib::size::SIZE; @compute @workgroup_size(SIZE) fn main() {}",
  "typo.wesl": "import package::lib::sise::SIZE; const a = SIZE;",
  "lib/size.wgsl": "const SIZE = 8;",
  "buffers.json":
    '[{"arrayStride": 16, "attributes": [{"format": "float32x4", "offset": 0, "shaderLocation": 0}]}]',
};

/** @param {string[]} command */
function outcome([program = "", ...args]) {
  const cwd = folderWith(FILES);
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input: DRAW,
    encoding: "latin1",
  });
  const names = readdirSync(cwd).filter((name) => name !== "lib");
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(join(cwd, name), "latin1")]),
  );
  // Wrong usage is worded in each one's own way.
  return { status, stdout, files, stderr: status === 2 ? stderr !== "" : stderr };
}

/** @type {[number, string, ...string[]][]} */
const CASES = [
  [0, "lighting.wgsl -o a.spv -o a.metal -o a.hlsl -o a.glsl -o a.dxil --reflect a.json -O"],
  [0, "lighting.wgsl -o a.ts -o a.rs -o a.h -o a.wgsl --minify"],
  [0, "draw.wgsl --format glsl --glsl-version=auto"],
  [0, "draw.wgsl -o a.frag -o a.spv -g --pull-vertices buffers.json"],
  [0, "draw.wgsl -o a.metal -o a.hlsl --reflect a.json --for msl", "--bind 0:1=7"],
  [0, "wide.wgsl"],
  [0, "- --format msl"],
  [0, "macros.wgsl -DN=2 -g"],
  [0, "macros.wgsl --format preprocessed"],
  [0, "main.wesl -g"],
  [0, "--explain missing-parentheses"],
  [0, "--version"],
  [1, "bad.wgsl -o a.spv"],
  [1, "--check bad.wgsl draw.wgsl --message-format json"],
  [1, "typo.wesl"],
  [1, "latin.wgsl"],
  [1, "draw.wgsl -o a.spv --entry-point absent"],
  [2, "absent.wgsl"],
  [2, "draw.wgsl -o draw.wgsl"],
  [2, "draw.wgsl -o a.spv -o absent/a.metal"],
  [2, "draw.wgsl -o a.comp"],
  [2, "draw.wgsl -o a.txt"],
  [2, "draw.wgsl --minfy"],
  [2, "draw.wgsl --msl-version 9"],
];

for (const [status, line, ...rest] of CASES) {
  test(line, () => {
    const args = [...line.split(" "), ...rest];
    const ours = outcome([resolve("node_modules/.bin/wgslc"), ...args]);
    assert.equal(ours.status, status, String(ours.stderr));
    assert.deepEqual(ours, outcome([String(process.env.WGSLC), ...args]));
  });
}

test("npx wgslc in.wgsl -o out.spvasm", () => {
  const args = ["in.wgsl", "-o", "out.spvasm"];
  const ours = outcome(["npx", "--no", "wgslc", ...args]);
  assert.match(String(ours.files["out.spvasm"]), /OpEntryPoint/);
  assert.deepEqual(ours, outcome([String(process.env.WGSLC), ...args]));
});
