// The driver zeroes workgroup memory for each workgroup, although the one before dirtied it. One
// variable's type is also a buffer's, where it has a layout.
// flags spirv: --spirv-native-workgroup-init
/* test
main.workgroups = [8, 1, 1]
ones.data = [1, 1, 1, 1, 1]
clean = { data = [0], expect = [56] }
*/
@group(0) @binding(0) var<storage> ones: array<u32, 5>;
@group(0) @binding(1) var<storage, read_write> clean: atomic<u32>;

var<workgroup> words: array<u32, 5>;
var<workgroup> counter: atomic<u32>;
var<workgroup> flag: bool;

@compute @workgroup_size(1) fn main() {
  for (var i = 0; i < 5; i++) {
    atomicAdd(&clean, u32(words[i] == 0));
  }
  atomicAdd(&clean, u32(atomicAdd(&counter, 1) == 0) + u32(!flag));
  workgroupBarrier();
  words = ones;
  flag = true;
}
