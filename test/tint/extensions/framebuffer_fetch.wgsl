enable chromium_experimental_framebuffer_fetch;
enable f16;

struct Earlier {
  @color(1) id: u32,
  @color(3) normal: vec3h,
  @location(0) tint: vec4f,
}

@fragment
fn main(@color(0) below: vec4f, earlier: Earlier, @color(2) cell: vec2i) -> @location(0) vec4f {
  return mix(below, earlier.tint, f32(earlier.normal.z)) + f32(earlier.id) + vec4f(cell.xyxy);
}
