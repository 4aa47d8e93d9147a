// flags spirv: --spirv-version 1.0
// One structure is in a uniform buffer, a storage buffer and workgroup memory, beside an atomic and a
// runtime-sized array. In SPIR-V 1.0 both kinds of buffer have one storage class.
/* test
given.data = [1.5, 2.5, 3.5, 4]
copy.expect = [1.5, 2.5, 3.5, 5]
list = { data = [10, 0, 0, 0], expect = [13, 4, 3, 9] }
*/
struct Sample { at: vec3f, count: u32 }
struct List { total: atomic<u32>, items: array<u32> }

@group(0) @binding(0) var<uniform> given: Sample;
@group(0) @binding(1) var<storage, read_write> copy: Sample;
@group(0) @binding(2) var<storage, read_write> list: List;
var<workgroup> kept: Sample;

@compute @workgroup_size(1)
fn main() {
  kept = given;
  kept.count++;
  copy = kept;
  atomicAdd(&list.total, arrayLength(&list.items));
  list.items[0] = given.count;
  list.items[1] = u32(kept.at.z);
  list.items[given.count] = 9;
}
