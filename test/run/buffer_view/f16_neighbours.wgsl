// Invocations store the two halves of each word at once, and a `vec3h` leaves its padding alone.
/* test
bytes.expect = [[0x40003c00, 0x44004200, 0x46004500, 0x48004700], [0x40003c00, 0xdead4200]]
*/
enable f16;
requires buffer_view;

@group(0) @binding(0) var<storage, read_write> bytes: buffer<24>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  *bufferView<f16>(&bytes, 2 * i) = f16(i + 1);
  storageBarrier();
  if i == 0 {
    *bufferView<vec3h>(&bytes, 16) = *bufferView<vec3h>(&bytes, 0);
  }
}
