// Each invocation reads its own texture, directly, through a `let` and through a parameter.
// Coordinates are clamped to the size of that texture, and an index out of range takes the last.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
images.elements = [
  { size = [1, 1], data = 10 }, { size = [2, 1], data = "coordinates" },
  { size = [4, 2], data = "coordinates" },
]
out.expect = [[10, 1, 10, 13], [1, 2, 1, 1], [13, 4, 13, 10], [13, 4, 13, 13]]
*/
enable wgpu_binding_array;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u, 4>;
@group(0) @binding(1) var images: binding_array<texture_2d<u32>, 3>;

fn corner(image: texture_2d<u32>) -> u32 {
  return textureLoad(image, vec2(100), 0).r;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  var index = i;
  let own = images[index];
  index = 0;
  out[i] = vec4(
    textureLoad(images[i], vec2(100), 0).r,
    textureDimensions(own).x,
    corner(own),
    corner(images[2 - i32(i)]),
  );
}
