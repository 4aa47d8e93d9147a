// shader model 6.0

ByteAddressBuffer list : register(t0, space0);
ByteAddressBuffer direction : register(t1, space0);
SamplerState filtering : register(s2, space0);
RWTexture2D<float4> image : register(u3, space0);
static float4 total;
Texture2D<float4> t0 : register(t0, space1);
Texture2D<float4> t1 : register(t1, space1);
Texture2D<float4> t2 : register(t2, space1);
Texture2D<float4> t3 : register(t3, space1);
Texture2D<float4> t4 : register(t4, space1);
Texture2D<float4> t5 : register(t5, space1);
Texture2D<float4> t6 : register(t6, space1);
Texture2D<float4> t7 : register(t7, space1);
Texture2D<float4> t8 : register(t8, space1);
Texture2D<float4> t9 : register(t9, space1);
Texture2D<float4> t10 : register(t10, space1);
Texture2D<float4> t11 : register(t11, space1);
Texture2D<float4> t12 : register(t12, space1);
Texture2D<float4> t13 : register(t13, space1);
Texture2D<float4> t14 : register(t14, space1);
Texture2D<float4> t15 : register(t15, space1);
Texture2D<float4> t16 : register(t16, space1);
Texture2D<float4> t17 : register(t17, space1);
Texture2D<float4> t18 : register(t18, space1);
Texture2D<float4> t19 : register(t19, space1);
Texture2D<float4> t20 : register(t20, space1);
Texture2D<float4> t21 : register(t21, space1);
Texture2D<float4> t22 : register(t22, space1);
Texture2D<float4> t23 : register(t23, space1);
Texture2D<float4> t24 : register(t24, space1);
Texture2D<float4> t25 : register(t25, space1);
Texture2D<float4> t26 : register(t26, space1);
Texture2D<float4> t27 : register(t27, space1);
static uint list_size;

void add(Texture2D<float4> layer) {
  total += layer.SampleLevel(filtering, asfloat(direction.Load3(0u)).xy + asfloat(list.Load3(min(1u, list_size / 16u - 1u) * 16u)).xy, 0.0f);
}

uint2 texture_sizes(RWTexture2D<float4> image_1) {
  uint2 sizes = (uint2)0;
  image_1.GetDimensions(sizes.x, sizes.y);
  return sizes;
}

void blend() {
  add(t0);
  add(t1);
  add(t2);
  add(t3);
  add(t4);
  add(t5);
  add(t6);
  add(t7);
  add(t8);
  add(t9);
  add(t10);
  add(t11);
  add(t12);
  add(t13);
  add(t14);
  add(t15);
  add(t16);
  add(t17);
  add(t18);
  add(t19);
  add(t20);
  add(t21);
  add(t22);
  add(t23);
  add(t24);
  add(t25);
  add(t26);
  add(t27);
  float4 argument = total + image[uint2(min((int2)1, int2(texture_sizes(image) - 1u)))];
  if (all(uint2((int2)0) < texture_sizes(image))) {
    image[uint2((int2)0)] = argument;
  }
}

[numthreads(1, 1, 1)]
void main() {
  uint view_bytes = 0u;
  list.GetDimensions(view_bytes);
  list_size = view_bytes;
  blend();
}
