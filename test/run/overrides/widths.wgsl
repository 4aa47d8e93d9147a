// Constants of 16 and 64 bits keep their defaults and take the pipeline's values.
// flags: --keep-overrides --enable int64 --enable float64
/* test
skip.hlsl = "HLSL cannot keep overrides"
skip.glsl = "GLSL cannot keep overrides"
skip.msl = "Metal has no f64"
main.specialize = [{ 0 = 0 }, { 0 = 1, 1 = "-5000000000li", 2 = "0.1lf", 3 = "0.75h" }]
out.expect = [["-4294967297li", "1e300lf", 1.5, "_"], ["-5000000000li", "0.1lf", 0.75, "_"]]
*/
enable f16;

override row: u32;
override long = -4294967297li;
override double = 1e300lf;
override half = 1.5h;

struct Row { long: i64, double: f64, half: f32 }
@group(0) @binding(0) var<storage, read_write> out: array<Row, 2>;

@compute @workgroup_size(1) fn main() { out[row] = Row(long, double, f32(half)); }
