// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);

uint pack_fields(uint4 vector_) {
  uint4 fields = (vector_ & (uint4)255u) << uint4(0u, 8u, 16u, 24u);
  return fields.x | fields.y | fields.z | fields.w;
}

[numthreads(1, 1, 1)]
void main() {
  uint a = data.Load(0u);
  data.Store(0u, pack_fields(asuint(asint((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u) * 2u));
  data.Store(4u, pack_fields((((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u) * 2u));
  data.Store(8u, pack_fields(uint4(clamp(asint(asuint(asint((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u) * 2u), (int4)-128, (int4)127))));
  data.Store(12u, pack_fields(min((((uint4)a << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u) * 2u, (uint4)255u)));
}
