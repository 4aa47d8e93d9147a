// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(rgba8, binding = 0) writeonly uniform highp image2D bgra;
layout(rgba8, binding = 1) readonly uniform highp image2D source;
layout(rgba8, binding = 2) writeonly uniform highp image2D rgba;

void paint_bgra() {
  uvec2 argument = uvec2(imageSize(bgra)) / 2u;
  vec4 argument_1 = vec4(1.0, 0.0, 0.0, 1.0).zyxw;
  if (all(lessThan(argument, uvec2(imageSize(bgra))))) {
    imageStore(bgra, ivec2(argument), argument_1);
  }
}

void main() {
  paint_bgra();
  vec4 argument = imageLoad(source, ivec2(0)).zyxw;
  if (all(lessThan(uvec2(ivec2(0)), uvec2(imageSize(rgba))))) {
    imageStore(rgba, ivec2(0), argument);
  }
}
