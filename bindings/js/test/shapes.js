// Shaders that nest or chain one construct as far as the compiler accepts.

/** More than any limit on nesting. Chains have no limit. */
const LONGEST = 2000;
const CRASH = /internal-error|JavaScript/;
const TARGETS = /** @type {const} */ (["spirv", "spvasm", "msl", "hlsl", "dxil", "glsl"]);

/** @param {number} count @param {(index: number) => string} part */
const each = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("");

/** @param {number} count @param {string} open @param {string} core */
const nest = (count, open, core, close = "") => open.repeat(count) + core + close.repeat(count);

/** @param {string} body */
const main = (body, declarations = "") => `${declarations}
@group(0) @binding(0) var<storage, read_write> v: array<i32>;
fn f(a: i32) -> i32 { return a + v[1]; }
@compute @workgroup_size(1) fn main() { var x = v[0]; var b = x > 0; ${body} v[0] = x + i32(b); }`;

const calls = (/** @type {number} */ n) => `x = ${nest(n, "f(", "x", ")")};`;

/** @type {Record<string, (count: number) => string>} */
const SHAPES = {
  parentheses: (n) => main(`x = ${nest(n, "(x + ", "x", ")")};`),
  negations: (n) => main(`x = ${nest(n, "~", "x")};`),
  calls: (n) => main(calls(n)),
  builtins: (n) => main(`x = ${nest(n, "max(x, ", "x", ")")};`),
  constants: (n) => main(`x = ${nest(n, "max(1, ", "2", ")")};`),
  indices: (n) => main(`x = ${nest(n, "v[", "x", "]")};`),
  swizzles: (n) => main(`x = vec2(x)${".yx".repeat(n)}.x;`),
  "short circuits": (n) => main(`b = ${nest(n, "f(x) > 0 && (", "b", ")")};`),
  blocks: (n) => main(nest(n, "{ x++;", "", "}")),
  ifs: (n) => main(nest(n, "if f(x) > 0 {", "x++;", "}")),
  loops: (n) => main(nest(n, "for (var i = 0; f(i) < x; i++) {", "x--;", "}")),
  switches: (n) => main(nest(n, "switch x { case 1 {} default {", "x++;", "}}")),
  "calls in loops": (n) => main(nest(n, "while f(x) > 0 {", calls(250), "}")),
  "short circuits in ifs": (n) =>
    main(nest(n, "if f(x) > 0 {", `b = ${nest(125, "f(x) > 0 || (", "b", ")")};`, "}")),
  arrays: (n) =>
    main("let c = w; w = c;", `var<workgroup> w: ${nest(n, "array<", "i32", ", 1>")};`),
  structures: (n) =>
    main(
      "var c = s; s = c;",
      `struct S0 { m: mat2x2f } ${each(n, (i) => `struct S${i + 1} { m: S${i} }`)}
       @group(0) @binding(1) var<storage, read_write> s: S${n};`,
    ),
  sums: (n) => main(`x = x${" + x".repeat(n)};`),
  conjunctions: (n) => main(`b = b${" && f(x) > 0".repeat(n)};`),
  "else ifs": (n) => main(`if b {} ${each(n, (i) => `else if f(x) == ${i} { x++; }`)}`),
  lets: (n) => main(`let a0 = x; ${each(n, (i) => `let a${i + 1} = a${i} * x;`)} x = a${n};`),
  functions: (n) =>
    main("g0();", `${each(n, (i) => `fn g${i}() { g${i + 1}(); }`)} fn g${n}() { v[2]++; }`),
  overrides: (n) =>
    main("x = o0;", `${each(n, (i) => `override o${i} = o${i + 1} + 1;`)} override o${n} = 1;`),
  "macro arguments": (n) => `#define M(a) a\n${main(`x = ${nest(n, "M(", "x", ")")};`)}`,
  "#if operators": (n) => `#if ${nest(n, "(", "1", ")")}\n#endif\n${main("")}`,
  "WESL conditions": (n) => main(`@if(${nest(n, "(", "true", ")")}) x++;`),
};

/**
 * @param {import("wgslc").Compiler} wgslc
 * @returns {Generator<[string, string, import("wgslc").Options]>}
 */
export function* deepestShaders(wgslc) {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const options = { preprocess: shape(1).startsWith("#"), wesl: name.startsWith("WESL") };
    let [accepted, refused] = [1, LONGEST + 1];
    for (let count = LONGEST; refused - accepted > 1; count = (accepted + refused) >> 1) {
      const { ok, report } = wgslc.check(shape(count), options);
      if (CRASH.test(report)) throw new Error(`${count} ${name}: ${report}`);
      [accepted, refused] = ok ? [count, refused] : [accepted, count];
    }
    yield [`${name} (${accepted})`, shape(accepted), options];
  }
}

/**
 * Whether any job on the shader crashes. A target may refuse it, though.
 * @param {import("wgslc").Compiler} wgslc
 * @param {string} shader
 * @param {import("wgslc").Options} options
 */
export function overflows(wgslc, shader, options) {
  const passes = { ...options, simplify: true, scalarize: true };
  const results = [
    ...TARGETS.flatMap((target) =>
      [options, passes].map((it) => wgslc.compile(shader, target, it)),
    ),
    wgslc.hostCode(shader, "typescript", options),
  ];
  const isAccepted = wgslc.lint(shader, options).ok && wgslc.minify(shader, options).ok;
  return !isAccepted || results.some(({ report }) => CRASH.test(report));
}
