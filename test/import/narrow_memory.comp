#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// 16-bit integers keep their places in a buffer, beside wider members, and pass through shared memory.
/* test
io.data = ["-2s", "7s", "8s", "9s", 0, "1s", "2s", "0s", "0s"]
io.expect = ["-2s", "7s", "65535s", "9s", -2, "3s", "9s", "10s", "0s"]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) buffer Io { i16vec4 four; int wide; uint16_t rest[]; } io;
shared u16vec2 pair[2];

void main() {
  pair[1] = u16vec2(io.four.yw);
  io.wide = int(io.four.x);
  io.four[io.rest[1]] = int16_t(-1);
  io.rest[0] += io.rest[1];
  io.rest[1] = pair[1].y;
  io.rest[2] = pair[1].x + io.rest[0];
}
