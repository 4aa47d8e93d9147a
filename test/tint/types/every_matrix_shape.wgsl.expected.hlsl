// shader model 6.0

RWByteAddressBuffer shapes : register(u0, space0);

float4x2 shapes_load(uint offset) {
  return float4x2(asfloat(shapes.Load2(offset)), asfloat(shapes.Load2(offset + 8u)), asfloat(shapes.Load2(offset + 16u)), asfloat(shapes.Load2(offset + 24u)));
}

float2x4 shapes_load_1(uint offset) {
  return float2x4(asfloat(shapes.Load4(offset)), asfloat(shapes.Load4(offset + 16u)));
}

void shapes_store(uint offset, float2x2 value) {
  shapes.Store2(offset, asuint(value[0]));
  shapes.Store2(offset + 8u, asuint(value[1]));
}

float3x3 shapes_load_2(uint offset) {
  return float3x3(asfloat(shapes.Load3(offset)), asfloat(shapes.Load3(offset + 16u)), asfloat(shapes.Load3(offset + 32u)));
}

float4x3 shapes_load_3(uint offset) {
  return float4x3(asfloat(shapes.Load3(offset)), asfloat(shapes.Load3(offset + 16u)), asfloat(shapes.Load3(offset + 32u)), asfloat(shapes.Load3(offset + 48u)));
}

void shapes_store_1(uint offset, float4x3 value) {
  shapes.Store3(offset, asuint(value[0]));
  shapes.Store3(offset + 16u, asuint(value[1]));
  shapes.Store3(offset + 32u, asuint(value[2]));
  shapes.Store3(offset + 48u, asuint(value[3]));
}

[numthreads(1, 1, 1)]
void main() {
  shapes_store(0u, mul(shapes_load_1(48u), shapes_load(16u)));
  shapes_store_1(128u, mul(shapes_load_3(128u), shapes_load_2(80u)));
}
