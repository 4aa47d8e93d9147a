// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint passed[64];

[numthreads(64, 1, 1)]
void main(uint index : SV_GroupIndex) {
  passed[index] = 0u;
  GroupMemoryBarrierWithGroupSync();
  passed[index] = index;
  AllMemoryBarrier();
  out_.Store(index * 4u, passed[index ^ 1u]);
}
