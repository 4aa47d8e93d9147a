// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0) uniform highp isampler2D line;
layout(binding = 1) uniform highp isampler2DArray images;
layout(binding = 2) uniform highp isampler3D volume;

layout(std430, binding = 0) buffer out_block {
  ivec4 out_;
};

void main() {
  uvec3 at = gl_GlobalInvocationID;
  out_ = ivec4(uvec4(texelFetch(line, ivec2(int(at.x), 0), 0)) + uvec4(texelFetch(images, ivec3(ivec2(at.xy), int(at.z)), 1)) + uvec4(texelFetch(volume, ivec3(at), 2)));
}
