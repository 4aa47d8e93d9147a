// shader model 6.0

struct Flags {
  bool visible;
  bool3 axes;
};

RWByteAddressBuffer out_ : register(u0, space0);
groupshared Flags flags[2];

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  for (uint i = 0u; i < 2u; i++) {
    flags[i] = (Flags)0;
  }
  GroupMemoryBarrierWithGroupSync();
  Flags value = {out_.Load(0u) > 0u, out_.Load3(0u) < (uint3)4u};
  flags[1] = value;
  out_.Store3(0u, uint3(flags[1].axes) + uint(flags[1].visible));
}
