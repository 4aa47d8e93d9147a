// FXC takes the primitive's index only before the other system values.
// flags hlsl: --shader-model 5.1
enable primitive_index;

@fragment fn main(
  @builtin(sample_mask) mask: u32,
  @builtin(front_facing) front: bool,
  @builtin(sample_index) sample: u32,
  @builtin(primitive_index) primitive: u32,
) -> @location(0) vec4u {
  return vec4(mask, u32(front), sample, primitive);
}
