import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, OptionError, readShader } from "wgslc/node";

import { folderWith } from "./folder.js";

const wgslc = await load();

const COMPUTE = `
struct Item { position: vec3f, mass: f32 }
@group(1) @binding(2) var<storage, read_write> items: array<Item>;
override size = 64;
@compute @workgroup_size(size) fn main() { let lengthyName = 2.0; items[0].mass = lengthyName; }`;

const DRAW = `
@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn shade() -> @location(0) vec4f { return vec4f(1); }`;

/** @template T @param {import("wgslc").Result<T>} result */
function accepted(result) {
  assert.ok(result.ok, result.report);
  return result;
}

test("a message counts in UTF-16, and its fix mends the shader", () => {
  const code = "// 😀\n/* 😀 */ const a = sqr(2.0);";
  const {
    ok,
    messages: [message],
    report,
  } = wgslc.check(code);
  assert.ok(!ok && message?.fix);
  const { type, file, lineNum, linePos, offset, length, fix } = message;
  assert.deepEqual(
    [type, message.code, file, lineNum, linePos, offset, length],
    ["error", "unknown-name", "shader.wgsl", 2, 20, code.indexOf("sqr"), 3],
  );
  assert.match(report, /did you mean `sqrt`/);
  accepted(wgslc.check(code.slice(0, fix.offset) + fix.text + code.slice(fix.offset + fix.length)));
});

test("a byte order mark and half a character leave offsets right", () => {
  const code = "\uFEFF/* \uD800 */ const a = b;";
  assert.equal(wgslc.check({ name: "\uD800.wgsl", code }).messages[0]?.offset, code.indexOf("b"));
});

test("each target has its kind of code", () => {
  assert.equal(accepted(wgslc.compile(COMPUTE, "spirv")).code[0], 0x07230203);
  assert.equal(
    Buffer.from(accepted(wgslc.compile(COMPUTE, "dxil")).code).toString("latin1", 0, 4),
    "DXBC",
  );
  assert.match(
    accepted(wgslc.compile(COMPUTE, "hlsl", { override: { size: 32 } })).code,
    /numthreads\(32, 1, 1\)/,
  );
  const { outputs } = accepted(wgslc.compile(DRAW, "glsl", { "glsl-version": "300es" }));
  assert.deepEqual(
    outputs.map((it) => it.entryPoint?.name),
    ["place", "shade"],
  );
  assert.ok(outputs.every((it) => it.code.startsWith("#version 300 es")));
});

test("reflection has layouts, and the slots of a translation", () => {
  assert.equal(accepted(wgslc.reflect(COMPUTE)).reflection.structs[0]?.members[1]?.offset, 12);
  const { reflection, code } = accepted(
    wgslc.compile(COMPUTE, "msl", { bind: { "1:2": 7 }, reflect: true }),
  );
  assert.match(code, /buffer\(7\)/);
  assert.match(JSON.stringify(reflection?.outputs[0]?.entry_points[0]?.slots), /:7\b/);
  assert.match(accepted(wgslc.hostCode(COMPUTE, "rust")).code, /pub struct Item/);
});

test("lint and minify", () => {
  const code = "@compute @workgroup_size(1) fn main() { var unused = 1; }";
  assert.deepEqual(wgslc.check(code).messages, []);
  assert.equal(wgslc.lint(code).messages[0]?.type, "warning");
  const small = accepted(wgslc.minify(COMPUTE)).code;
  assert.doesNotMatch(small, /lengthyName/);
  assert.deepEqual(accepted(wgslc.check(small)).entryPoints, [{ name: "main", stage: "compute" }]);
});

test("WESL finds its modules among the files", () => {
  const code =
    "import super::sizes::W; import engine::H; @compute @workgroup_size(W, H) fn main() {}";
  const files = {
    "app/sizes.wesl": "@if(wide) const W = 128; @else const W = 8;",
    "./lib/package.wgsl": "const H = 2;",
  };
  const options = { feature: "wide", package: { engine: "lib" } };
  const { reflection } = accepted(wgslc.reflect({ name: "app/main.wesl", code, files }, options));
  assert.deepEqual(reflection.entry_points[0]?.workgroup_size, [128, 2, 1]);
  files["app/sizes.wesl"] = "\nconst W = missing;";
  const [message] = wgslc.link({ name: "app/main.wesl", code, files }, options).messages;
  assert.deepEqual([message?.file, message?.lineNum], ["app/sizes.wesl", 2]);
});

test("the preprocessor includes a file once by any path", () => {
  const code = '#import "inc/a.wgsl"\n#import <a>\n';
  const shader = { name: "main.wgsl", code, files: { "inc/a.wgsl": "const a = N;\n" } };
  const { code: text } = accepted(
    wgslc.preprocess(shader, { define: { N: 3 }, "include-dir": "inc" }),
  );
  assert.equal(text.trim(), "const a = 3;");
});

test("a shader cannot read beyond its folders", () => {
  const folder = folderWith({
    "outside.wgsl": "const a = 1;",
    "in/climbs.wgsl": '#include "../outside.wgsl"',
    "in/follows.wesl": "import package::link::a; const b = a;",
  });
  symlinkSync("../outside.wgsl", join(folder, "in/link.wgsl"));
  const climbs = readShader(join(folder, "in/climbs.wgsl"));
  assert.match(wgslc.check(climbs, { preprocess: true }).report, /leads out of the input's folder/);
  accepted(wgslc.check(climbs, { preprocess: true, "allow-include": folder }));
  assert.match(
    wgslc.check(readShader(join(folder, "in/follows.wesl"))).report,
    /leads out of its package/,
  );
});

test("a file system may throw, or call the compiler", () => {
  const shader = { name: "a.wesl", code: "import package::b::c; const d = c;" };
  const refuse = () => assert.fail("the disk is on fire");
  assert.match(wgslc.check({ ...shader, files: { read: refuse } }).report, /on fire/);
  const read = () => accepted(wgslc.link("const c = 1;")).code;
  accepted(wgslc.check({ ...shader, files: { read } }));
});

test("a bad option throws, and says what would do", () => {
  /** @type {[object, RegExp][]} */
  const cases = [
    [{ minfy: true }, /did you mean `--minify`/],
    [{ "msl-version": 9 }, /the values are 2\.3/],
    [{ "entry-point": true }, /a value is required/],
    [{ prepend: "absent.wgsl" }, /absent\.wgsl/],
  ];
  for (const [options, message] of cases) {
    assert.throws(
      () => wgslc.check(COMPUTE, options),
      (error) => error instanceof OptionError && message.test(error.message),
    );
  }
});
