#version 450
// An array of structures in a `std140` block has a stride of 16, where WGSL's would be 4.
/* test
block.data = [[1.0, 0, 0, 0], [2.0, 0, 0, 0], [3.0, 0, 0, 0], [4.0, 5.0, 6.0, 7.0]]
result.expect = [1.0, 2.0, 3.0, 7.0]
*/
layout(local_size_x = 1) in;
struct Weight { float value; };
layout(binding = 0, std140) uniform Block { float first; Weight weights[2]; vec3 axis; float last; } block;
layout(binding = 1, std430) buffer Result { vec4 values; } result;

void main() {
  result.values = vec4(block.first, block.weights[0].value, block.weights[1].value, block.last);
}
