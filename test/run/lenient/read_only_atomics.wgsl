// flags: --lenient
// A structure that one pass counts in is bound for reading by the next.
/* test
counts.data = [5, 7, -3, 9]
out.expect = [5, 7, -3, 9]
*/
struct Counts { plain: u32, total: atomic<u32>, bins: array<atomic<i32>> }

@group(0) @binding(0) var<storage> counts: Counts;
@group(0) @binding(1) var<storage, read_write> out: vec4i;

@compute @workgroup_size(1) fn main() {
  let total = atomicLoad(&counts.total);
  out = vec4(i32(counts.plain), i32(total), atomicLoad(&counts.bins[0]), atomicLoad(&counts.bins[total]));
}
