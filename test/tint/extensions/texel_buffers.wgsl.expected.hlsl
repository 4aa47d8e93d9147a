// shader model 6.0

Buffer<float4> colors : register(t0, space0);
RWBuffer<uint4> counts : register(u1, space0);
RWBuffer<int4> offsets : register(u2, space0);

uint texture_sizes(RWBuffer<uint4> image) {
  uint sizes = 0u;
  image.GetDimensions(sizes);
  return sizes;
}

uint texture_sizes_1(Buffer<float4> image) {
  uint sizes = 0u;
  image.GetDimensions(sizes);
  return sizes;
}

float4 last(Buffer<float4> texels) {
  return texels[min(texture_sizes_1(texels) - 1u, texture_sizes_1(texels) - 1u)];
}

uint texture_sizes_2(RWBuffer<int4> image) {
  uint sizes = 0u;
  image.GetDimensions(sizes);
  return sizes;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint argument = id.x;
  uint4 argument_1 = counts[min(id.x, texture_sizes(counts) - 1u)] + texture_sizes(counts);
  if (argument < texture_sizes(counts)) {
    counts[argument] = argument_1;
  }
  int argument_2 = int(id.y);
  int4 argument_3 = int4(clamp(last(colors) * 255.0f, (float4)-2147483648.0f, (float4)2147483520.0f));
  if (uint(argument_2) < texture_sizes_2(offsets)) {
    offsets[uint(argument_2)] = argument_3;
  }
}
