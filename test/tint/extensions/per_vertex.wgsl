// flags hlsl: --shader-model 6.1
// flags msl: --msl-version 4.0
// flags glsl: --glsl-version 320es
enable wgpu_per_vertex;

struct Corners {
  @location(0) @interpolate(per_vertex) colors: array<vec3f, 3>,
  @location(1) @interpolate(flat) nearest: u32,
}

@fragment
fn main(corners: Corners, @location(2) @interpolate(per_vertex) ids: array<u32, 3>) -> @location(0) vec4f {
  return vec4(corners.colors[corners.nearest], f32(ids[2]));
}
