// shader model 6.2

struct Light {
  float3 color;
  float range;
  float3 direction;
};

cbuffer light_block : register(b0, space0) { Light light; };
cbuffer offset_block : register(b1, space0) { float3 offset; };
RWByteAddressBuffer results : register(u2, space0);

void halve(inout float3 vector_) {
  vector_ *= 0.5f;
}

void clear_results(uint vector_index) {
  results.Store3(vector_index * 16u + 16u, asuint((float3)0));
}

void clear_results_1() {
  results.Store3(96u, asuint((float3)0));
}

float3x3 results_load(uint offset_1) {
  return float3x3(asfloat(results.Load3(offset_1)), asfloat(results.Load3(offset_1 + 16u)), asfloat(results.Load3(offset_1 + 32u)));
}

[numthreads(1, 1, 1)]
void main() {
  Light copy = light;
  halve(copy.color);
  halve(copy.direction);
  clear_results(0u);
  clear_results_1();
  results.Store(0u, float16_t3(light.color.zyx));
  results.Store(36u, asuint(light.color.x));
  results.Store3(80u, asuint(asfloat(results.Load3(80u)) + mul(copy.color, results_load(48u))));
  results.Store3(96u, asuint(mul(results_load(48u), asfloat(results.Load3(96u)))));
  Light value = {offset, 1.0f, offset};
  results.Store3(96u, asuint(asfloat(results.Load3(96u)) + (offset + value.color)));
}
