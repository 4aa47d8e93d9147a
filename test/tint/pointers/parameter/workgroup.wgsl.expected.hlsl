// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint tiles[2][4];

uint first_tiles(uint tile_index) {
  tiles[tile_index][0] = 5u;
  GroupMemoryBarrierWithGroupSync();
  uint uniform_value = tiles[tile_index][0];
  GroupMemoryBarrierWithGroupSync();
  return uniform_value;
}

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  for (uint i = 0u; i < 8u; i++) {
    tiles[i / 4u][i % 4u] = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  uint value = first_tiles(1u);
  out_.Store(0u, value);
}
