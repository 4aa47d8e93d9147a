// flags msl: -g --strip-names
// flags hlsl: -g --strip-names
// flags glsl: -g --strip-names
struct Levels { dark: f32, bright: f32 }
@group(0) @binding(0) var<uniform> levels: Levels;

fn choose(column: i32, period: i32) -> f32 {
  if column % period == 0 {
    return levels.dark;
  } else if column > 100 {
    return levels.bright;
  }

  let sum = levels.dark + levels.bright; return sum / 2;
}

@vertex
fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return vec4(corner, levels.dark, 1);
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return vec4(choose(i32(position.x), i32(position.y)));
}
