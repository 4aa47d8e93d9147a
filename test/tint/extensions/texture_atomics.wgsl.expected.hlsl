// shader model 6.6

RWTexture2D<int> counts : register(u0, space0);
RWTexture2D<uint64_t> nearest : register(u1, space0);

uint2 texture_sizes(RWTexture2D<int> image) {
  uint2 sizes = (uint2)0;
  image.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

uint2 texture_sizes_1(RWTexture2D<uint64_t> image) {
  uint2 sizes = (uint2)0;
  image.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

[numthreads(8, 8, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint2 argument = id.xy;
  if (all(argument < texture_sizes(counts))) {
    InterlockedMin(counts[argument], -1);
  }
  uint2 argument_1 = id.xy;
  uint64_t argument_2 = uint64_t(id.z) << 32u;
  if (all(argument_1 < texture_sizes_1(nearest))) {
    InterlockedMax(nearest[argument_1], argument_2);
  }
}
