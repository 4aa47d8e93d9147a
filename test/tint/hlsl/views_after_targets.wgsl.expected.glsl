// entry point: main (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(std430, binding = 0) buffer hits_block {
  uint hits;
};

layout(rgba8, binding = 0) writeonly uniform highp image2D image;

layout(location = 0) out vec4 color_out;
layout(location = 2) out vec4 glow_out;

void main() {
  vec4 position = gl_FragCoord;
  atomicAdd(hits, 1u);
  ivec2 argument = ivec2(clamp(position.xy, vec2(-2147483648.0), vec2(2147483520.0)));
  if (all(lessThan(uvec2(argument), uvec2(imageSize(image))))) {
    imageStore(image, argument, position);
  }
  color_out = position;
  glow_out = position;
}
