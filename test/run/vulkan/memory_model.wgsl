// flags spirv: --device-offers vulkan-memory-model
// Across each kind of barrier, an invocation reads what one in another subgroup wrote.
/* test
passed.data = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
texels = { size = [16, 1] }
sums = { data = [0, 0, 0], expect = [680, 1360, 2040] }
*/
@group(0) @binding(0) var<storage, read_write> passed: array<u32, 16>;
@group(0) @binding(1) var texels: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(2) var<storage, read_write> sums: array<atomic<u32>, 3>;
var<workgroup> tile: array<u32, 16>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) index: u32) {
  tile[index] = index + 1;
  passed[index] += 2 * (index + 1);
  textureStore(texels, vec2(index, 0), vec4(3 * (index + 1)));
  workgroupBarrier();
  storageBarrier();
  textureBarrier();
  let other = 15 - index;
  atomicAdd(&sums[0], index * tile[other]);
  atomicAdd(&sums[1], index * passed[other]);
  atomicAdd(&sums[2], index * textureLoad(texels, vec2(other, 0)).x);
}
