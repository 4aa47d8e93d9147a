// In model 5.0 the render targets take the first `u` registers.
// flags hlsl: --shader-model 5.0
@group(0) @binding(0) var<storage, read_write> hits: atomic<u32>;
@group(0) @binding(1) var image: texture_storage_2d<rgba8unorm, write>;

struct Targets { @location(0) color: vec4f, @location(2) glow: vec4f }

@fragment fn main(@builtin(position) position: vec4f) -> Targets {
  atomicAdd(&hits, 1);
  textureStore(image, vec2i(position.xy), position);
  return Targets(position, position);
}
