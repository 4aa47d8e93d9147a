// shader model 6.0

struct SystemValues {
  uint3 num_workgroups;
  uint first_vertex;
  uint first_instance;
  uint draw_index;
};

struct main_inputs {
  float4 at : TEXCOORD0;
};

ByteAddressBuffer offsets : register(t0, space0);
cbuffer system_values_block : register(b1, space0) { SystemValues system_values; };
static uint offsets_size;

float4 main(main_inputs inputs) : SV_Position {
  float4 at = inputs.at;
  uint draw = system_values.draw_index;
  uint view_bytes = 0u;
  offsets.GetDimensions(view_bytes);
  offsets_size = view_bytes;
  return at + asfloat(offsets.Load4(min(draw, offsets_size / 16u - 1u) * 16u));
}
