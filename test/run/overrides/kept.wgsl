// One output serves three pipelines. An override that is given a value is not among its constants.
// flags: --keep-overrides
/* test
skip.hlsl = "HLSL cannot keep overrides"
skip.glsl = "GLSL cannot keep overrides"
overrides = { fixed = 100 }
main.specialize = [
  { 0 = 0 },
  { 0 = 1, 1 = -7, 2 = false, 3 = 5, 40 = 0.25 },
  { 0 = 2, 1 = 2147483647, 40 = -8.0 },
]
out.expect = [[3, 1, 1.5, 100], [-7, 0, 0.25, 100], [2147483647, 1, -8.0, 100]]
*/
override row: u32;
override count = 3;
override enabled = true;
override fixed = 1u;
@id(40) override gain = 1.5;

struct Row { count: i32, enabled: u32, gain: f32, fixed: u32 }
@group(0) @binding(0) var<storage, read_write> out: array<Row, 3>;

@compute @workgroup_size(1) fn main() { out[row] = Row(count, u32(enabled), gain, fixed); }
