// flags msl: --msl-version 3.2
// A driver without a layer that prints ignores the call, but its arguments are still evaluated, once.
/* test
skip.glsl = "GLSL cannot print"
skip.hlsl = "Direct3D cannot print"
count = { data = [0], expect = [2] }
*/
enable wgpu_debug_printf;

@group(0) @binding(0) var<storage, read_write> count: u32;

fn next() -> u32 {
  count++;
  return count;
}

@compute @workgroup_size(1)
fn main() {
  debugPrintf("%u, then %.1f", next(), f32(next()));
}
