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
Texture2D<float4> front : register(t0, space1);
Texture2D<float4> back : register(t4, space1);
Texture2D<float4> front_plane1 : register(t5, space1);
cbuffer front_parameters_block : register(b7, space1) { ExternalTexture front_parameters; };
Texture2D<float4> back_plane1 : register(t6, space1);
cbuffer back_parameters_block : register(b8, space1) { ExternalTexture back_parameters; };

uint3 texture_sizes(Texture2D<float4> image, uint level) {
  uint3 sizes = (uint3)0;
  image.GetDimensions(level, sizes.x, sizes.y, sizes.z);
  return sizes;
}

float3 transfer_color(float3 color, float4 curve, float3 line_) {
  float3 level = abs(color);
  return float3(sign(color)) * select(level < (float3)line_.z, level * line_.x + line_.y, pow(max(level * curve.x + curve.y, (float3)0), (float3)curve.z) + curve.w);
}

float4 front_load_external(uint2 coords) {
  uint2 texel = uint2(clamp(round(mul(front_parameters.load_transform, float3(float2(min(coords, front_parameters.size - 1u)), 1.0f))), (float2)0, (float2)4294967040.0f));
  float4 color = front.Load(int3(int2(min(texel, texture_sizes(front, 0u).xy - 1u)), 0));
  if (front_parameters.plane_count > 1u) {
    color = float4(mul(front_parameters.yuv_to_rgb, float4(color.x, front_plane1.Load(int3(int2(min(texel * texture_sizes(front_plane1, 0u).xy / max(texture_sizes(front, 0u).xy, (uint2)1u), texture_sizes(front_plane1, 0u).xy - 1u)), 0)).xy, 1.0f)), 1.0f);
  }
  if (front_parameters.converts_color != 0u) {
    color = float4(transfer_color(mul(transfer_color(color.xyz, front_parameters.decode_curve, front_parameters.decode_line), front_parameters.gamut), front_parameters.encode_curve, front_parameters.encode_line), color.w);
  }
  return color;
}

float4 corner_front() {
  return front_load_external(front_parameters.size - 1u);
}

float4 back_load_external(uint2 coords) {
  uint2 texel = uint2(clamp(round(mul(back_parameters.load_transform, float3(float2(min(coords, back_parameters.size - 1u)), 1.0f))), (float2)0, (float2)4294967040.0f));
  float4 color = back.Load(int3(int2(min(texel, texture_sizes(back, 0u).xy - 1u)), 0));
  if (back_parameters.plane_count > 1u) {
    color = float4(mul(back_parameters.yuv_to_rgb, float4(color.x, back_plane1.Load(int3(int2(min(texel * texture_sizes(back_plane1, 0u).xy / max(texture_sizes(back, 0u).xy, (uint2)1u), texture_sizes(back_plane1, 0u).xy - 1u)), 0)).xy, 1.0f)), 1.0f);
  }
  if (back_parameters.converts_color != 0u) {
    color = float4(transfer_color(mul(transfer_color(color.xyz, back_parameters.decode_curve, back_parameters.decode_line), back_parameters.gamut), back_parameters.encode_curve, back_parameters.encode_line), color.w);
  }
  return color;
}

float4 corner_back() {
  return back_load_external(back_parameters.size - 1u);
}

[numthreads(1, 1, 1)]
void main() {
  out_.Store4(0u, asuint(corner_front() - corner_back()));
}
