// flags hlsl: --shader-model 6.2
enable wgpu_int16;
@group(0) @binding(0) var<storage, read_write> bytes: buffer;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  bufferView<array<i16>>(&bytes, 8)[index] = i16(bufferView<vec3<u16>>(&bytes, 0).z);
}
