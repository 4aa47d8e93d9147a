// entry point: fragment (fragment)
#version 310 es

precision highp float;
precision highp int;

struct Bounds {
  vec2 min;
  vec2 max;
  float kernel;
  float float2;
};

struct address {
  float M_PI_F;
};

struct complex {
  float quad;
};

layout(std140, binding = 0) uniform constant_block {
  Bounds constant;
};

layout(location = 0) in vec2 varying0;

layout(location = 0) out vec4 result_out;

layout(binding = 0) uniform highp sampler2D image_nearest;

float float16(complex vector_float4) {
  return vector_float4.quad;
}

float bias(address thread) {
  return thread.M_PI_F;
}

void main() {
  vec2 coord = varying0;
  float level = bias(address(float16(complex(constant.kernel))));
  vec2 rint = roundEven(constant.min + coord);
  result_out = textureLod(image_nearest, roundEven(rint), level);
}
