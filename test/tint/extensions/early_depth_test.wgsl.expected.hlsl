// shader model 6.0

struct sink_inputs {
  float4 at : SV_Position;
};

struct lift_inputs {
  float4 at : SV_Position;
};

struct keep_inputs {
  float4 at : SV_Position;
};

RWByteAddressBuffer visible : register(u0, space0);

[earlydepthstencil]
void count() {
  visible.InterlockedAdd(0u, 1u);
}

float sink(sink_inputs inputs) : SV_Depth {
  float4 at = float4(inputs.at.xyz, 1.0f / inputs.at.w);
  return at.z + 0.125f;
}

float lift(lift_inputs inputs) : SV_Depth {
  float4 at = float4(inputs.at.xyz, 1.0f / inputs.at.w);
  return at.z - 0.125f;
}

float keep(keep_inputs inputs) : SV_Depth {
  float4 at = float4(inputs.at.xyz, 1.0f / inputs.at.w);
  return at.z;
}
