// shader model 6.0

RWByteAddressBuffer bytes : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint3 words = asuint((float3)asfloat(bytes.Load(4u)));
  bytes.Store(16u, words.x);
  bytes.Store(20u, words.y);
  bytes.Store(24u, words.z);
  bytes.Store(60u, bytes.Load(60u) + 1u);
}
