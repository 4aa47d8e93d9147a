// shader model 6.0

struct Varyings {
  float2 uv;
  float fog;
  float4 position;
};

struct DepthRange {
  float min_depth;
  float max_depth;
};

struct place_inputs {
  float4 position : TEXCOORD0;
};

struct place_outputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};

struct sink_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};

struct sink_outputs {
  float result : SV_Depth;
  uint sample_mask : SV_Coverage;
};

struct cut_out_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};

cbuffer viewport_block : register(b1, space0) { DepthRange viewport; };

place_outputs place(place_inputs inputs) {
  float4 position = inputs.position;
  Varyings result = {position.xy, position.z, position};
  place_outputs value = {float4(result.position.x, -result.position.y, result.position.zw), result.uv};
  return value;
}

sink_outputs sink(sink_inputs inputs) {
  float2 uv = inputs.uv;
  float result = uv.x;
  sink_outputs value = {min(max(result, viewport.min_depth), viewport.max_depth), 3u};
  return value;
}

uint cut_out(cut_out_inputs inputs) : SV_Coverage {
  float2 uv = inputs.uv;
  if (uv.x < 0.0f) {
    discard;
  }
  return 3u;
}
