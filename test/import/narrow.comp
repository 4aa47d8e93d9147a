#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// 16-bit integers wrap, extend their sign, and carry the bits of a half.
/* test
io.data = [0xfffe3c00, 0, 0, 0, 0, 0]
io.expect = [0xfffe3c00, 1, -2, 0x3bfe, 0x4000, 0x3c00fffe]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) buffer Io { uint v[]; } io;

void main() {
  u16vec2 halves = unpack16(io.v[0]);
  float16_t one = uint16BitsToFloat16(halves.x);
  io.v[1] = uint(one);
  io.v[2] = uint(int(int16_t(halves.y)));
  io.v[3] = uint(halves.x + halves.y);
  io.v[4] = uint(float16BitsToUint16(one + one));
  io.v[5] = pack32(halves.yx);
}
