// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Light {
  vec4 colour;
  float reach;
};

layout(std140, binding = 0) uniform light_block {
  Light light;
};

layout(std430, binding = 0) buffer out_block {
  vec4 out_[4];
};

vec4 sum = vec4(0.0);

void main() {
  int left = -1;
  for (int i = 0; i < 4; i++) {
    sum += light.colour;
    sum.w = light.reach;
    if (left >= 0) {
      out_[min(uint(left), 3u)] = sum;
    }
    left = -1;
  }
  out_[0] = vec4(sum.y, sum.x, light.colour.z, sum.w);
}
