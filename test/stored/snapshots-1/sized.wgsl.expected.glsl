// entry point: main (compute)
#version 310 es

layout(local_size_x = 3, local_size_y = 1, local_size_z = 1) in;

void main() {
}
