// A name is changed only where Metal has a use for it: a member may be `min`, and a local `level`.
struct Bounds { min: vec2f, max: vec2f, kernel: f32, float2: f32 }
struct address { M_PI_F: f32 }

@group(0) @binding(0) var<uniform> constant: Bounds;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;

struct complex { quad: f32 }
fn float16(vector_float4: complex) -> f32 { return vector_float4.quad; }

fn bias(thread: address) -> f32 { return thread.M_PI_F; }

@fragment
fn fragment(@location(0) coord: vec2f) -> @location(0) vec4f {
  let level = bias(address(float16(complex(constant.kernel))));
  let rint = round(constant.min + coord);
  return textureSampleLevel(image, nearest, round(rint), level);
}
