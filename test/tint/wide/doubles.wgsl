// flags: --enable float64
// flags glsl: --glsl-version 460
// Layout, literals, a saturating conversion and a bitcast of `f64`.
struct Orbit { steps: i32, scale: f64, turn: mat2x2<f64> }

@group(0) @binding(0) var<uniform> orbit: Orbit;
@group(0) @binding(1) var<storage, read_write> position: vec2<f64>;
@group(0) @binding(2) var<storage, read_write> words: vec2u;

@compute @workgroup_size(1)
fn main() {
  position = orbit.turn * position * orbit.scale + f64(orbit.steps) * 0.1lf;
  words = bitcast<vec2u>(position.x) + u32(position.y);
}
