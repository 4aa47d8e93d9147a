// shader model 6.0

struct nearer_inputs {
  float4 at : SV_Position;
};

struct farther_inputs {
  float4 at : SV_Position;
};

float nearer(nearer_inputs inputs) : SV_Depth {
  float4 at = float4(inputs.at.xyz, 1.0f / inputs.at.w);
  return at.z * 0.5f;
}

float farther(farther_inputs inputs) : SV_Depth {
  float4 at = float4(inputs.at.xyz, 1.0f / inputs.at.w);
  return at.z * 2.0f;
}
