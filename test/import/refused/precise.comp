#version 450
// refused: `NoContraction`
layout(local_size_x = 1) in;
layout(binding = 0) buffer Io { float v[]; } io;
void main() { precise float x = io.v[0] * io.v[1] + io.v[2]; io.v[0] = x; }
