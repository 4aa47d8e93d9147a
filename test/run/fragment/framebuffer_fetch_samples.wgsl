// flags spirv: --spirv-multisampled-color-inputs
// Each of four samples reads itself, which a draw has cleared, and counts as it does so.
/* test
skip.hlsl = "Direct3D has no framebuffer fetch"
skip.glsl = "only SPIR-V has the option"
color = { size = [1, 1], samples = 4 }
count = { data = [0], expect = [4] }
*/
enable chromium_experimental_framebuffer_fetch;

@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;

@fragment
fn main(@color(0) before: vec4f) -> @location(0) vec4f {
  atomicAdd(&count, u32(before.x) + 1);
  return before + 1;
}
