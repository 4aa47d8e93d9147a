// shader model 6.0

struct Light {
  float3 position;
  float range;
};

struct Scene {
  row_major float4x4 view;
  Light lights[4];
  uint count;
};

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer scene_block : register(b1, space0) { Scene scene; };

[numthreads(1, 1, 1)]
void main() {
  Light light = scene.lights[min(scene.count, 3u)];
  out_.Store4(0u, asuint(mul(float4(light.position, light.range), scene.view)));
}
