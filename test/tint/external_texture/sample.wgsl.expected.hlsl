// shader model 6.0

struct ExternalTexture {
  row_major float3x4 yuv_to_rgb;
  row_major float3x3 gamut;
  float4 decode_curve;
  float3 decode_line;
  float4 encode_curve;
  float3 encode_line;
  row_major float2x3 sample_transform;
  row_major float2x3 load_transform;
  float4 first_bounds;
  float4 second_bounds;
  uint2 size;
  uint plane_count;
  uint converts_color;
};

struct main_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
};

Texture2D<float4> video : register(t0, space0);
SamplerState linear_ : register(s1, space0);
Texture2D<float4> video_plane1 : register(t2, space0);
cbuffer video_parameters_block : register(b3, space0) { ExternalTexture video_parameters; };

float3 transfer_color(float3 color, float4 curve, float3 line_) {
  float3 level = abs(color);
  return float3(sign(color)) * select(level < (float3)line_.z, level * line_.x + line_.y, pow(max(level * curve.x + curve.y, (float3)0), (float3)curve.z) + curve.w);
}

float4 video_sample_external(SamplerState filter, float2 coords) {
  float2 point_ = mul(video_parameters.sample_transform, float3(coords, 1.0f));
  float4 color = video.SampleLevel(filter, min(max(point_, video_parameters.first_bounds.xy), video_parameters.first_bounds.zw), 0.0f);
  if (video_parameters.plane_count > 1u) {
    color = float4(mul(video_parameters.yuv_to_rgb, float4(color.x, video_plane1.SampleLevel(filter, min(max(point_, video_parameters.second_bounds.xy), video_parameters.second_bounds.zw), 0.0f).xy, 1.0f)), 1.0f);
  }
  if (video_parameters.converts_color != 0u) {
    color = float4(transfer_color(mul(transfer_color(color.xyz, video_parameters.decode_curve, video_parameters.decode_line), video_parameters.gamut), video_parameters.encode_curve, video_parameters.encode_line), color.w);
  }
  return color;
}

float4 main(main_inputs inputs) : SV_Target0 {
  float2 uv = inputs.uv;
  return video_sample_external(linear_, uv);
}
