// shader model 6.0

RWByteAddressBuffer words : register(u0, space0);
RWByteAddressBuffer count : register(u1, space0);
RWTexture2D<uint4> image : register(u2, space0);

uint2 texture_sizes(RWTexture2D<uint4> image_1) {
  uint2 sizes = (uint2)0;
  image_1.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

[numthreads(2, 1, 1)]
void share() {
  words.Store(0u, words.Load(0u) + image[uint2((int2)0)].x);
  DeviceMemoryBarrierWithGroupSync();
  uint4 argument = (uint4)dot(((uint4)words.Load(0u) << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u, ((uint4)words.Load(4u) << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u);
  if (all(uint2((int2)0) < texture_sizes(image))) {
    image[uint2((int2)0)] = argument;
  }
  count.InterlockedAdd(0u, dot(asuint(asint((uint4)words.Load(0u) << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u), asuint(asint((uint4)words.Load(4u) << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u)));
}

void shade() {
  discard;
}
