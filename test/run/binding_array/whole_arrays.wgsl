// A whole array goes through a `let` and two parameters, and its indices are still bounded.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
evens.elements = [{ size = [1, 1], data = 2 }, { size = [1, 1], data = 4 }]
odds.elements = [{ size = [1, 1], data = 1 }, { size = [1, 1], data = 3 }]
out.expect = [[2, 1, 4], [4, 3, 4], [4, 3, 4]]
*/
requires sized_binding_array;

alias Images = binding_array<texture_2d<u32>, 2>;

@group(0) @binding(0) var<storage, read_write> out: array<array<u32, 3>, 3>;
@group(0) @binding(1) var evens: binding_array<texture_2d<u32>, 2>;
@group(0) @binding(2) var odds: binding_array<texture_2d<u32>, 2>;

fn texel(image: texture_2d<u32>) -> u32 {
  return textureLoad(image, vec2(0), 0).r;
}

fn texel_of(images: Images, at: u32) -> u32 {
  var index = at;
  let image = images[index];
  index = 0;
  return texel(image);
}

fn passed_on(images: Images, at: u32) -> u32 {
  let same = images;
  return texel_of(same, at);
}

@compute @workgroup_size(3)
fn main(@builtin(local_invocation_index) i: u32) {
  let named = evens;
  out[i] = array(passed_on(named, i), texel_of(odds, i), texel(named[1]));
}
