// flags: --enable early_depth_test
@group(0) @binding(0) var<storage, read_write> visible: atomic<u32>;

@fragment @early_depth_test(force)
fn count() {
  atomicAdd(&visible, 1);
}

@fragment @early_depth_test(greater_equal)
fn sink(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  return at.z + 0.125;
}

@fragment @early_depth_test(less_equal)
fn lift(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  return at.z - 0.125;
}

@fragment @early_depth_test(unchanged)
fn keep(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  return at.z;
}
