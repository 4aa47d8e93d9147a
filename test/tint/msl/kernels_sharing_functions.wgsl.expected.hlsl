// shader model 6.0

cbuffer start_block : register(b0, space0) { uint start; };
RWByteAddressBuffer log_ : register(u1, space0);
groupshared uint cursor;
groupshared float3 scratch[3];
static uint log_size;

void record_log() {
  log_.Store(min(cursor, log_size / 4u - 1u) * 4u, log_size / 4u);
}

[numthreads(1, 1, 1)]
void first() {
  cursor = 0u;
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  log_.GetDimensions(view_bytes);
  log_size = view_bytes;
  cursor = start;
  record_log();
}

[numthreads(1, 1, 1)]
void second(uint3 workgroup_id : SV_GroupID) {
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  cursor = 0u;
  for (uint i = 0u; i < 3u; i++) {
    scratch[i] = (float3)0;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  log_.GetDimensions(view_bytes);
  log_size = view_bytes;
  scratch[1].x = 1.0f;
  record_log();
}
