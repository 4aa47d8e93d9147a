// An array that is filled from a uniform buffer has none of the buffer's padding.
/* test
settings.data = [1, 2, 3, "_", 4, 5, 6, "_"]
out.data = [1]
out.expect = [5]
*/
struct Settings { first: vec3u, second: vec3u }

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var<storage, read_write> out: u32;

@compute @workgroup_size(1)
fn main() {
  let both = array(settings.first, settings.second);
  out = both[out].y;
}
