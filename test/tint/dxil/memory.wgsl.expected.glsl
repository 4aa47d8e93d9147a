// entry point: main (compute)
#version 310 es

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Sample {
  float weight;
  bool is_valid;
};

const vec2 table[4] = vec2[4](vec2(0.0, 1.0), vec2(2.0, 3.0), vec2(4.0, 5.0), vec2(6.0, 7.0));
const Sample preset = Sample(1.5, true);

layout(std430, binding = 0) buffer out_block {
  vec2 out_;
};

void main() {
  uint i = gl_LocalInvocationIndex;
  vec2 corners[4] = table;
  Sample samples[100];
  for (uint i_1 = 0u; i_1 < 100u; i_1++) {
    samples[i_1] = Sample(0.0, false);
  }
  samples[i] = preset;
  Sample before[100] = samples;
  samples[0].weight = 2.0;
  out_ = before[i].is_valid ? corners[i] : vec2(samples[i].weight);
}
