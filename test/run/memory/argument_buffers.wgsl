// flags msl: --argument-buffers --dynamic-offset 0:0 --dynamic-offset 0:1 --dynamic-offset 0:3
// flags msl: --dynamic-offset 2:0 --dynamic-offset 2:4
// Every kind of resource is found in its group's argument buffer, each buffer at its own offset and
// with its own length. The layout has a dynamic buffer at binding 1 that the shader lacks.
/* test
scale.data = [3, 5]
items.data = [10, 20, 30]
point.data = [1, 2, 3]
image = { size = [2, 1], data = [7, 8], expect = [7, 21] }
out = { data = [0], expect = [2, 3, 150, 6, 8] }
*/
struct Results { count: atomic<u32>, values: array<u32> }

@group(0) @binding(0) var<uniform> scale: vec2u;
@group(0) @binding(3) var<storage> items: array<u32>;
@group(0) @binding(5) var image: texture_storage_2d<r32uint, read_write>;
@group(2) @binding(0) var<storage> point: vec3u;
@group(2) @binding(4) var<storage, read_write> out: Results;

fn last_item() -> u32 {
  return items[arrayLength(&out.values) * 100];
}

@compute @workgroup_size(1)
fn first() {
  atomicAdd(&out.count, 1);
  out.values[0] = arrayLength(&items);
  out.values[1] = last_item() * scale.y;
}

@compute @workgroup_size(1)
fn second() {
  atomicAdd(&out.count, 1);
  out.values[2] = dot(point, vec3(1));
  out.values[1000] = textureLoad(image, vec2(1, 0)).x;
  textureStore(image, vec2(1, 0), textureLoad(image, vec2(0, 0)) * scale.x);
}
