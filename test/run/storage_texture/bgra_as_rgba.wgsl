// flags: --bgra-as-rgba
// The views are RGBA, and blue still comes first in memory.
/* test
source = { size = [1, 1], format = "rgba8unorm", data = [51, 102, 153, 255] }
destination = { size = [1, 1], format = "rgba8unorm", expect = [153, 102, 51, 255] }
out.expect = [153, 102, 51, 255]
*/
@group(0) @binding(0) var<storage, read_write> out: vec4u;
@group(0) @binding(1) var source: texture_storage_2d<bgra8unorm, read>;
@group(0) @binding(2) var destination: texture_storage_2d<bgra8unorm, write>;

fn paint(image: texture_storage_2d<bgra8unorm, write>) {
  textureStore(image, vec2(0), vec4(0.2, 0.4, 0.6, 1));
}

@compute @workgroup_size(1)
fn main() {
  out = vec4u(round(255 * textureLoad(source, vec2(0))));
  paint(destination);
}
