// flags: --device-offers robust-buffer-access
// A runtime-sized array is left to the device, which reads zero and drops a store. Every other
// index is still clamped.
/* test
robust = true
skip.msl = "Metal has no robust access, so its output clamps"
input.data = [100, 7, 8, 9]
out.expect = [0, 9, 3, 8, "_", "_", "_", "_"]
*/
struct Input { far: u32, fixed: array<u32, 2>, rest: array<u32> }

@group(0) @binding(0) var<storage> input: Input;
@group(0) @binding(1) var<storage, read_write> out: array<u32>;

@compute @workgroup_size(1)
fn main() {
  let far = input.far;
  var local = array(1u, 2, 3);
  out[0] = input.rest[far];
  out[1] = input.rest[far - 100];
  out[2] = local[far];
  out[3] = input.fixed[far];
  out[far] = 5;
}
