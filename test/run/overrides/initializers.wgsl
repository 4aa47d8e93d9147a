// Initializers follow the values that the pipeline supplies, unless it sets the override itself too.
// The constants that say so are 4 for `double` and 5 for `next`.
// flags: --keep-overrides
/* test
skip.hlsl = "HLSL cannot keep overrides"
skip.glsl = "GLSL cannot keep overrides"
main.specialize = [
  { 0 = 0 },
  { 0 = 1, 1 = 10 },
  { 0 = 2, 1 = 10, 2 = 7, 4 = true },
  { 0 = 3, 1 = 10, 3 = 0, 5 = true },
]
out.expect = [[6, 7, 3, 42], [20, 21, 10, 420], [7, 8, 10, 56], [20, 0, 10, 0]]
*/
override row: u32;
override base = 3;
override double = base * 2;
override next = double + 1;

var<private> pair = array(vec2(base, 0), vec2(0, double * next));

@group(0) @binding(0) var<storage, read_write> out: array<vec4i, 4>;

fn read() -> vec4i { return vec4(double, next, pair[0] + pair[1]); }

@compute @workgroup_size(1) fn main() { out[row] = read(); }
