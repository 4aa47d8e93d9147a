// shader model 6.0

RWTexture2D<unorm float4> bgra : register(u0, space0);
Texture2D<float4> source : register(t1, space0);
RWTexture2D<unorm float4> rgba : register(u2, space0);

uint2 texture_sizes(RWTexture2D<unorm float4> image) {
  uint2 sizes = (uint2)0;
  image.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

void paint(RWTexture2D<unorm float4> image) {
  uint2 argument = texture_sizes(image) / 2u;
  float4 argument_1 = float4(1.0f, 0.0f, 0.0f, 1.0f).zyxw;
  if (all(argument < texture_sizes(image))) {
    image[argument] = argument_1;
  }
}

[numthreads(1, 1, 1)]
void main() {
  paint(bgra);
  float4 argument = source[uint2((int2)0)].zyxw;
  if (all(uint2((int2)0) < texture_sizes(rgba))) {
    rgba[uint2((int2)0)] = argument;
  }
}
