// flags msl: --msl-version 3.2
enable wgpu_debug_printf;

@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  debugPrintf("start");
  debugPrintf("%u of %4d is %.2f%%, or %x\n", id.x, 8, f32(id.x) * 12.5, id.y);
  debugPrintf("\"quoted\" \\ ??/ é");
}
