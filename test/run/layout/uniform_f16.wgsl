// Matrices and vectors of f16 keep WGSL's strides in a uniform buffer. They hold 1 to 12.
/* test
index.data = [1]
halves.data = [[0x40003c00, 0x44004200], [0x46004500, 0x4700, 0x48804800, 0x4900], 0x4a004980, 0]
out.expect = [[3.0, 4.0, 11.0, 12.0], [8.0, 9.0, 10.0, 7.0]]
*/
enable f16;

struct Halves {
  small: mat2x2h,
  tall: mat2x3h,
  pair: vec2h,
}

@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(1) var<storage> index: u32;
@group(0) @binding(2) var<uniform> halves: Halves;

@compute @workgroup_size(1)
fn main() {
  out[0] = vec4f(vec4(halves.small[index], halves.pair));
  let copy = halves;
  out[1] = vec4f(vec4(halves.tall[index], copy.tall[0].z));
}
