// entry point: share (compute)
#version 310 es

layout(local_size_x = 2, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) coherent buffer words_block {
  uint words[2];
};

layout(std430, binding = 1) coherent buffer count_block {
  int count;
};

layout(r32ui, binding = 0) uniform highp uimage2D image;

uint integer_dot(uvec4 a, uvec4 b) {
  uvec4 products = a * b;
  return products.x + products.y + products.z + products.w;
}

void main() {
  words[0] += imageLoad(image, ivec2(0)).x;
  memoryBarrierBuffer();
  barrier();
  uvec4 argument = uvec4(integer_dot((uvec4(words[0]) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u), (uvec4(words[1]) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)));
  if (all(lessThan(uvec2(ivec2(0)), uvec2(imageSize(image))))) {
    imageStore(image, ivec2(0), argument);
  }
  atomicAdd(count, int(integer_dot(uvec4(ivec4(uvec4(words[0]) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)), uvec4(ivec4(uvec4(words[1]) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)))));
}

// entry point: shade (fragment)
#version 310 es

precision highp float;
precision highp int;

void main() {
  discard;
}
