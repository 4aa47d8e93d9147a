@if(x) enable f16;
import package::a::{Light, shade as lit};
import super::b;
import constants::N;

@if(x && !y) alias Real = f16;
@elif(y) alias Real = f32;
@else alias Real = f32;
@group(0) @binding(0) var<storage, read_write> lights: array<Light, N>;

@compute @workgroup_size(b::WIDTH)
fn main(@if(y) @builtin(local_invocation_index) index: u32) {
  var total = Real(lit(lights[0]));
  @if(y) { total += Real(index); }
  switch b::WIDTH {
    @if(x) case 1 { total *= 2; }
    default {}
  }
  lights[1].power = f32(total) + package::b::scale;
}
---
import package::b::scale;
struct Light {
  power: f32,
  @if(x || y) colour: vec3f,
}
fn shade(light: Light) -> f32 {
  return light.power * scale;
}
---
const WIDTH = 4;
const_assert WIDTH > 0;
override scale = 2.0;
