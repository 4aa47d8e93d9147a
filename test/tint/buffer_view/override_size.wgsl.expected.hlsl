// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint scratch[6];

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  for (uint i = 0u; i < 6u; i++) {
    scratch[i] = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  out_.Store(0u, 3u + 24u);
}
