// flags spirv: --device-offers demote-to-helper,integer-dot-product,vulkan-memory-model
// What a device's offers change.
@group(0) @binding(0) var<storage, read_write> words: array<u32, 2>;
@group(0) @binding(1) var<storage, read_write> count: atomic<i32>;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, read_write>;

@compute @workgroup_size(2)
fn share() {
  words[0] += textureLoad(image, vec2(0)).x;
  storageBarrier();
  textureStore(image, vec2(0), vec4(dot4U8Packed(words[0], words[1])));
  atomicAdd(&count, dot4I8Packed(words[0], words[1]));
}

@fragment
fn shade() {
  discard;
}
