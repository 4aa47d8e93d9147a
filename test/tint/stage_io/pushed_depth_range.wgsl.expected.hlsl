// shader model 6.0

struct Lens {
  float2 scale;
  float bias;
};

struct DepthRange {
  float min_depth;
  float max_depth;
};

cbuffer lens_block : register(b0, space0) { Lens lens; };
cbuffer unrelated_block : register(b0, space0) { float4 unrelated; };
cbuffer viewport_block : register(b2, space0) { DepthRange viewport; };

float4 shares() : SV_Position {
  return float4(lens.scale, 0.0f, 1.0f);
}

float bias_lens() {
  return lens.bias;
}

float with_data() : SV_Depth {
  float result = bias_lens();
  return min(max(result, viewport.min_depth), viewport.max_depth);
}

float without_data() : SV_Depth {
  return min(max(2.0f, viewport.min_depth), viewport.max_depth);
}

float4 without_depth() : SV_Target0 {
  float4 result = unrelated;
  return result;
}
