// shader model 6.0

struct Sample {
  float4 position;
  int4 history[2];
};

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer input_block : register(b1, space0) { Sample input; };
groupshared Sample in_workgroup;
static Sample in_private;

void out_store(uint offset, int4 value[2]) {
  out_.Store4(offset, asuint(value[0]));
  out_.Store4(offset + 16u, asuint(value[1]));
}

void out_store_1(uint offset, Sample value) {
  out_.Store4(offset, asuint(value.position));
  out_store(offset + 16u, value.history);
}

[numthreads(1, 1, 1)]
void main(uint3 workgroup_id : SV_GroupID) {
  in_private = (Sample)0;
  if (workgroup_id.x == 4294967295u) {
    return;
  }
  in_workgroup.position = (float4)0;
  for (uint i = 0u; i < 2u; i++) {
    in_workgroup.history[i] = (int4)0;
  }
  GroupMemoryBarrierWithGroupSync();
  in_workgroup = input;
  in_private = in_workgroup;
  Sample copy = (Sample)0;
  copy = in_private;
  Sample in_function = copy;
  in_function.position.x = 1.0f;
  out_store_1(0u, in_function);
}
