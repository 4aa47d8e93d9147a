// shader model 6.0

struct Sample {
  float weight;
  bool is_valid;
};

static const float2 table[4] = {float2(0.0f, 1.0f), float2(2.0f, 3.0f), float2(4.0f, 5.0f), float2(6.0f, 7.0f)};
static const Sample preset = {1.5f, true};

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
  float2 corners[4] = table;
  Sample samples[100] = (Sample[100])0;
  samples[i] = preset;
  Sample copy[100] = (Sample[100])0;
  copy = samples;
  Sample before[100] = copy;
  samples[0].weight = 2.0f;
  out_.Store2(0u, asuint(select(before[i].is_valid, corners[i], (float2)samples[i].weight)));
}
