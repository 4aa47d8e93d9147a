// flags: --enable float64
// The columns of a matrix of doubles are 16 or 32 bytes apart.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
skip.msl = "Metal has no double"
source.data = [
  1, 0, "2.0lf", "3.0lf", "4.0lf", "5.0lf", "6.0lf", 0, 0, 0, 0,
  "7.0lf", "8.0lf", "9.0lf", 0, 0, "10.0lf", "11.0lf", "12.0lf", 0, 0,
]
out.expect = [
  1, "_", "11.0lf", "3.0lf", "4.0lf", "5.0lf", "6.0lf", "_", "_", "_", "_",
  "7.0lf", "8.0lf", "9.0lf", "_", "_", "10.0lf", "11.0lf", "12.0lf", "_", "_",
]
*/
struct Frame { column: u32, scale: f64, small: mat2x2<f64>, tall: mat2x3<f64> }

@group(0) @binding(0) var<uniform> source: Frame;
@group(0) @binding(1) var<storage, read_write> out: Frame;

@compute @workgroup_size(1)
fn main() {
  out = source;
  out.scale = source.tall[source.column].y;
}
