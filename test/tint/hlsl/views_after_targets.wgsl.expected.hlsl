// shader model 5.0

struct main_inputs {
  float4 position : SV_Position;
};

struct main_outputs {
  float4 color : SV_Target0;
  float4 glow : SV_Target2;
};

RWByteAddressBuffer hits : register(u3);
RWTexture2D<unorm float4> image : register(u4);

uint2 texture_sizes(RWTexture2D<unorm float4> image_1) {
  uint2 sizes = (uint2)0;
  image_1.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

main_outputs main(main_inputs inputs) {
  float4 position = float4(inputs.position.xyz, 1.0f / inputs.position.w);
  hits.InterlockedAdd(0u, 1u);
  int2 argument = int2(clamp(position.xy, (float2)-2147483648.0f, (float2)2147483520.0f));
  if (all(uint2(argument) < texture_sizes(image))) {
    image[uint2(argument)] = position;
  }
  main_outputs value = {position, position};
  return value;
}
