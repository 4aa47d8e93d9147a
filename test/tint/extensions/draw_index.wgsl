// flags glsl: --glsl-version 440
enable draw_index;
@group(0) @binding(0) var<storage> offsets: array<vec4f>;

@vertex
fn main(@location(0) at: vec4f, @builtin(draw_index) draw: u32) -> @builtin(position) vec4f {
  return at + offsets[draw];
}
