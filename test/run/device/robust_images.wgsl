// flags: --device-offers robust-image-access
// Coordinates and layers are left to the device, which reads zero and drops a store. A level is
// still clamped.
/* test
robust = true
skip.msl = "Metal has no robust access, so its output clamps"
far.data = [9]
image = { size = [2, 2, 2], levels = 2, data = "coordinates" }
canvas = { size = [2, 1], format = "r32uint", data = [1, 2], expect = [1, 6] }
out.expect = [111, 0, 0, 1100]
*/
@group(0) @binding(0) var<storage> far: i32;
@group(0) @binding(1) var image: texture_2d_array<u32>;
@group(0) @binding(2) var canvas: texture_storage_2d<r32uint, write>;
@group(0) @binding(3) var<storage, read_write> out: vec4u;

@compute @workgroup_size(1)
fn main() {
  out = vec4(
    textureLoad(image, vec2(far - 8), 1, 0).x,
    textureLoad(image, vec2(far, 1), 1, 0).x,
    textureLoad(image, vec2(1), far, 0).x,
    textureLoad(image, vec2(0), 1, far).x,
  );
  textureStore(canvas, vec2(far - 8, 0), vec4(6));
  textureStore(canvas, vec2(far, 0), vec4(7));
}
