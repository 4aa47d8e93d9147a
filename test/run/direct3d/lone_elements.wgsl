// DXC crashes on a copy of a structure with a matrix into or out of an array of one.
/* test
input.data = [2.0, 0.0]
out.expect = [6.0, 8.0, 10.0]
*/
struct Light { power: f32, view: mat2x2f }
struct Shelf { light: Light }
@group(0) @binding(0) var<storage> input: vec2f;
@group(0) @binding(1) var<storage, read_write> out: vec3f;
var<private> suns: array<Light, 1>;

fn glow(light: Light) -> f32 { return light.power * (light.view * vec2(1.0)).x; }

@compute @workgroup_size(1) fn main() {
  suns[0].power = input.x;
  suns[0].view[1].x = 3;
  let sun = suns[u32(input.y)];
  out.x = glow(sun);

  var shelves: array<Shelf, 1>;
  shelves[0].light = Light(input.x, mat2x2f(4, 0, 0, 0));
  let shelf = shelves[0];
  out.y = glow(shelf.light);

  out.z = glow(array(Light(input.x, mat2x2f(5, 0, 0, 0)))[0]);
}
