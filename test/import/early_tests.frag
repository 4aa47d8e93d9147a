#version 450
// Only the pixels that pass the depth test run, and count themselves.
/* test
main.depth = "depth"
depth = { size = [4, 1], format = "depth32float", data = [1.0, 0.0, 1.0, 0.0] }
color = { size = [4, 1], format = "r32uint", expect = [1, 0, 1, 0] }
io = { data = [0], expect = [2] }
*/
layout(early_fragment_tests) in;
layout(binding = 0) buffer Io { uint count; } io;
layout(location = 0) out uint color;

void main() {
  atomicAdd(io.count, 1u);
  color = 1u;
}
