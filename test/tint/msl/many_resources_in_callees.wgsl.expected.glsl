// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) readonly buffer list_block {
  vec3 list[];
};

layout(std430, binding = 1) readonly buffer direction_block {
  vec3 direction;
};

layout(r32f, binding = 0) uniform highp image2D image;

vec4 total = vec4(0.0);

layout(binding = 0) uniform highp sampler2D t0_filtering;
layout(binding = 1) uniform highp sampler2D t1_filtering;
layout(binding = 2) uniform highp sampler2D t2_filtering;
layout(binding = 3) uniform highp sampler2D t3_filtering;
layout(binding = 4) uniform highp sampler2D t4_filtering;
layout(binding = 5) uniform highp sampler2D t5_filtering;
layout(binding = 6) uniform highp sampler2D t6_filtering;
layout(binding = 7) uniform highp sampler2D t7_filtering;
layout(binding = 8) uniform highp sampler2D t8_filtering;
layout(binding = 9) uniform highp sampler2D t9_filtering;
layout(binding = 10) uniform highp sampler2D t10_filtering;
layout(binding = 11) uniform highp sampler2D t11_filtering;
layout(binding = 12) uniform highp sampler2D t12_filtering;
layout(binding = 13) uniform highp sampler2D t13_filtering;
layout(binding = 14) uniform highp sampler2D t14_filtering;
layout(binding = 15) uniform highp sampler2D t15_filtering;
layout(binding = 16) uniform highp sampler2D t16_filtering;
layout(binding = 17) uniform highp sampler2D t17_filtering;
layout(binding = 18) uniform highp sampler2D t18_filtering;
layout(binding = 19) uniform highp sampler2D t19_filtering;
layout(binding = 20) uniform highp sampler2D t20_filtering;
layout(binding = 21) uniform highp sampler2D t21_filtering;
layout(binding = 22) uniform highp sampler2D t22_filtering;
layout(binding = 23) uniform highp sampler2D t23_filtering;
layout(binding = 24) uniform highp sampler2D t24_filtering;
layout(binding = 25) uniform highp sampler2D t25_filtering;
layout(binding = 26) uniform highp sampler2D t26_filtering;
layout(binding = 27) uniform highp sampler2D t27_filtering;

void add_t0() {
  total += textureLod(t0_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t1() {
  total += textureLod(t1_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t2() {
  total += textureLod(t2_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t3() {
  total += textureLod(t3_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t4() {
  total += textureLod(t4_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t5() {
  total += textureLod(t5_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t6() {
  total += textureLod(t6_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t7() {
  total += textureLod(t7_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t8() {
  total += textureLod(t8_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t9() {
  total += textureLod(t9_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t10() {
  total += textureLod(t10_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t11() {
  total += textureLod(t11_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t12() {
  total += textureLod(t12_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t13() {
  total += textureLod(t13_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t14() {
  total += textureLod(t14_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t15() {
  total += textureLod(t15_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t16() {
  total += textureLod(t16_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t17() {
  total += textureLod(t17_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t18() {
  total += textureLod(t18_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t19() {
  total += textureLod(t19_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t20() {
  total += textureLod(t20_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t21() {
  total += textureLod(t21_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t22() {
  total += textureLod(t22_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t23() {
  total += textureLod(t23_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t24() {
  total += textureLod(t24_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t25() {
  total += textureLod(t25_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t26() {
  total += textureLod(t26_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void add_t27() {
  total += textureLod(t27_filtering, direction.xy + list[min(1u, uint(list.length()) - 1u)].xy, 0.0);
}

void blend() {
  add_t0();
  add_t1();
  add_t2();
  add_t3();
  add_t4();
  add_t5();
  add_t6();
  add_t7();
  add_t8();
  add_t9();
  add_t10();
  add_t11();
  add_t12();
  add_t13();
  add_t14();
  add_t15();
  add_t16();
  add_t17();
  add_t18();
  add_t19();
  add_t20();
  add_t21();
  add_t22();
  add_t23();
  add_t24();
  add_t25();
  add_t26();
  add_t27();
  vec4 argument = total + imageLoad(image, min(ivec2(1), ivec2(uvec2(imageSize(image)) - 1u)));
  if (all(lessThan(uvec2(ivec2(0)), uvec2(imageSize(image))))) {
    imageStore(image, ivec2(0), argument);
  }
}

void main() {
  blend();
}
