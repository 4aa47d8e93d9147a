// shader model 6.2

struct main_inputs {
  float4 position : SV_Position;
  float value : TEXCOORD0;
};

RWByteAddressBuffer out_ : register(u0, space0);
RWTexture2D<float4> image : register(u1, space0);

uint2 texture_sizes(RWTexture2D<float4> image_1) {
  uint2 sizes = (uint2)0;
  image_1.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

uint insert_bits(uint value, uint bits, uint offset, uint count) {
  uint start = offset & 31u;
  uint mask = select(count == 32u, 4294967295u, (1u << (count & 31u)) - 1u) << start;
  return ((bits << start) & mask) | (value & ~mask);
}

void main(main_inputs inputs) {
  float value = inputs.value;
  out_.Store(0u, asuint(tanh(value) + float(tanh(float16_t(value)))));
  out_.Store(4u, asuint((float2(((uint2)asuint(value) << uint2(16u, 0u)) >> (uint2)16u) / 65535.0f).y));
  float4 argument = asfloat(out_.Load4(0u));
  if (all(uint2((int2)0) < texture_sizes(image))) {
    image[uint2((int2)0)] = argument;
  }
  if (image[uint2((int2)0)].x < 0.0f) {
    discard;
  }
  uint bits = asuint(value);
  switch (((bits * bits) >> 16u) % 3u) {
    case 0u: {
      return;
    }
    default: {
      uint offset = min(bits, 32u);
      out_.Store(8u, asuint(float(insert_bits(bits, 1u, offset, min(uint(clamp(value, 0.0f, 4294967040.0f)), 32u - offset)))));
      break;
    }
  }
}
