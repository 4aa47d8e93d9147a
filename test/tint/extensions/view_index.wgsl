// flags hlsl: --shader-model 6.1
// flags: --enable multiview
@group(0) @binding(0) var<uniform> views: array<mat4x4f, 2>;

@vertex
fn place(@location(0) at: vec4f, @builtin(view_index) view: u32) -> @builtin(position) vec4f {
  return views[view] * at;
}

@fragment
fn shade(@builtin(view_index) view: u32) -> @location(0) vec4f {
  return vec4f(f32(view));
}
