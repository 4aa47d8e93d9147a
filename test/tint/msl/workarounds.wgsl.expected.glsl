// entry point: main (fragment)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

precision highp float;
precision highp int;

layout(std430, binding = 0) buffer out_block {
  vec4 out_;
};

layout(r32f, binding = 0) uniform highp image2D image;

layout(location = 0) in float varying0;

void main() {
  float value = varying0;
  out_.x = tanh(value) + float(tanh(float16_t(value)));
  out_.y = unpackUnorm2x16(floatBitsToUint(value)).y;
  vec4 argument = out_;
  if (all(lessThan(uvec2(ivec2(0)), uvec2(imageSize(image))))) {
    imageStore(image, ivec2(0), argument);
  }
  if (imageLoad(image, ivec2(0)).x < 0.0) {
    discard;
  }
  uint bits = floatBitsToUint(value);
  switch (((bits * bits) >> 16u) % 3u) {
    case 0u: {
      return;
    }
    default: {
      uint offset = min(bits, 32u);
      out_.z = float(bitfieldInsert(bits, 1u, int(offset), int(min(uint(clamp(value, 0.0, 4294967040.0)), 32u - offset))));
      break;
    }
  }
}
