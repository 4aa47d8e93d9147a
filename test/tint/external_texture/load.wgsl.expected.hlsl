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

RWByteAddressBuffer out_ : register(u0, space0);
Texture2D<float4> video : register(t1, space0);
Texture2D<float4> video_plane1 : register(t2, space0);
cbuffer video_parameters_block : register(b3, space0) { ExternalTexture video_parameters; };

uint3 texture_sizes(Texture2D<float4> image, uint level) {
  uint3 sizes = (uint3)0;
  image.GetDimensions(level, sizes.x, sizes.y, sizes.z);
  return sizes;
}

float3 transfer_color(float3 color, float4 curve, float3 line_) {
  float3 level = abs(color);
  return float3(sign(color)) * select(level < (float3)line_.z, level * line_.x + line_.y, pow(max(level * curve.x + curve.y, (float3)0), (float3)curve.z) + curve.w);
}

float4 video_load_external(uint2 coords) {
  uint2 texel = uint2(clamp(round(mul(video_parameters.load_transform, float3(float2(min(coords, video_parameters.size - 1u)), 1.0f))), (float2)0, (float2)4294967040.0f));
  float4 color = video.Load(int3(int2(min(texel, texture_sizes(video, 0u).xy - 1u)), 0));
  if (video_parameters.plane_count > 1u) {
    color = float4(mul(video_parameters.yuv_to_rgb, float4(color.x, video_plane1.Load(int3(int2(min(texel * texture_sizes(video_plane1, 0u).xy / max(texture_sizes(video, 0u).xy, (uint2)1u), texture_sizes(video_plane1, 0u).xy - 1u)), 0)).xy, 1.0f)), 1.0f);
  }
  if (video_parameters.converts_color != 0u) {
    color = float4(transfer_color(mul(transfer_color(color.xyz, video_parameters.decode_curve, video_parameters.decode_line), video_parameters.gamut), video_parameters.encode_curve, video_parameters.encode_line), color.w);
  }
  return color;
}

[numthreads(1, 1, 1)]
void main() {
  out_.Store4(0u, asuint(video_load_external(uint2(max(int2(3, 4), (int2)0))) + video_load_external(uint2(clamp(asfloat(out_.Load4(0u)).xy, (float2)0, (float2)4294967040.0f)))));
}
