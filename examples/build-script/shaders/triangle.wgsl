struct Paint {
  opacity: f32,
  color: vec3f,
}

@group(0) @binding(2) var<uniform> paint: Paint;

@vertex
fn place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4(f32(index) - 1, f32(index & 1) * 2 - 1, 0, 1);
}

@fragment
fn shade() -> @location(0) vec4f {
  return vec4(paint.color, paint.opacity);
}
