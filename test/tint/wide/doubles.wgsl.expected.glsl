// entry point: main (compute)
#version 460 core

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Orbit {
  int steps;
  double scale;
  dmat2 turn;
};

layout(std140, binding = 0) uniform orbit_block {
  Orbit orbit;
};

layout(std430, binding = 0) buffer position_block {
  dvec2 position;
};

layout(std430, binding = 1) buffer words_block {
  uvec2 words;
};

void main() {
  position = orbit.turn * position * orbit.scale + double(orbit.steps) * 0.1lf;
  words = unpackDouble2x32(position.x) + uint(clamp(position.y, 0.0lf, 4294967295.0lf));
}
