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
cbuffer video_parameters_block : register(b3, space0) { ExternalTexture video_parameters; };

[numthreads(1, 1, 1)]
void main() {
  out_.Store2(0u, video_parameters.size);
}
