// entry point: main (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(location = 0) flat in uint varying0;

layout(location = 0) out uint result_out;

uint next(uint step_) {
  if (step_ == 7u) {
    discard;
  }
  return step_;
}

void main() {
  uint start = varying0;
  uvec2 turns_left = uvec2(4294967295u); // Loop guard: makes sure that the next loop ends.
  while (true) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    uint result = next(start);
    if (result == 0u) {
      break;
    }
  }
  result_out = start;
}
