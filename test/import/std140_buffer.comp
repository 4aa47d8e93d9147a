#version 450
// In `std140`, a structure starts at a multiple of 16 bytes.
/* test
block.data = [1.0, 0, 0, 0, 2.0, 0, 0, 0, 0.0]
block.expect = [1.0, 0, 0, 0, 2.0, 0, 0, 0, 3.0]
*/
layout(local_size_x = 1) in;
struct Small { float x; };
layout(std140, binding = 0) buffer Block { float first; Small second; float third; } block;
void main() { block.third = block.first + block.second.x; }
