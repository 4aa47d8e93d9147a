// entry point: main (compute)
#version 450 core
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_shader_image_int64 : require

layout(local_size_x = 8, local_size_y = 8, local_size_z = 1) in;

layout(r32i, binding = 0) uniform iimage2D counts;
layout(r64ui, binding = 1) uniform u64image2D nearest;

void main() {
  uvec3 id = gl_GlobalInvocationID;
  uvec2 argument = id.xy;
  if (all(lessThan(argument, uvec2(imageSize(counts))))) {
    imageAtomicMin(counts, ivec2(argument), -1);
  }
  uvec2 argument_1 = id.xy;
  uint64_t argument_2 = uint64_t(id.z) << 32u;
  if (all(lessThan(argument_1, uvec2(imageSize(nearest))))) {
    imageAtomicMax(nearest, ivec2(argument_1), argument_2);
  }
}
