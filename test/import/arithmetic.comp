#version 450
// Instructions that need a helper, and operands that WGSL would refuse if it saw them early.
/* test
src.data = [-7, 3, 0xffffffff, 0x7fc00000, 12.0, 2.0]
dst.expect = [
  [2, 0xfffffffe, 1, -1, -21], [2, 1, 4, 1], [1, 0, 1, 0], [4, 6],
  [1, 1, 1], [2, 31, 3], [-1, 5, -12],
]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int a, b; uint most; float nan, twelve, two; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
int next = 0;
void put(int value) { dst.v[next++] = value; }

float error(mat4 m) { return length((m * inverse(m) - mat4(1)) * vec4(1, 2, 3, 4)); }

void main() {
  uint high, low, carry;
  int signedHigh, signedLow;
  put(int(mod(float(src.a), float(src.b))));
  umulExtended(src.most, src.most, high, low);
  put(int(high)); put(int(low));
  imulExtended(src.a, src.b, signedHigh, signedLow);
  put(signedHigh); put(signedLow);

  put(int(uaddCarry(src.most, uint(src.b), carry))); put(int(carry));
  put(int(usubBorrow(uint(src.b), src.most, carry))); put(int(carry));

  put(int(isnan(src.nan))); put(int(isnan(src.two)));
  put(int(isinf(uintBitsToFloat(src.most << 23)))); put(int(isinf(src.nan)));

  int exponent;
  float fraction = frexp(src.twelve, exponent);
  put(exponent); put(int(ldexp(fraction, src.b)));

  float t = src.two;
  mat2 two = mat2(t, 1, 5, 3);
  mat3 three = mat3(t, 1, 0, 3, 5, 1, 4, 0, 7);
  put(int(length(two * inverse(two) * vec2(1, 2) - vec2(1, 2)) < 0.001));
  put(int(length(three * inverse(three) * vec3(1, 2, 3) - vec3(1, 2, 3)) < 0.001));
  put(int(error(mat4(t, 1, 0, 2, 3, 5, 1, 1, 4, 0, 7, 3, 1, 2, 6, 9)) < 0.001));

  put(findMSB(src.a)); put(findMSB(src.most)); put(bitfieldExtract(src.b << 4, 4, 3));
  put(int(normalize(-t))); put(int(outerProduct(vec2(t, 1), vec3(3, 4, 5))[2].y));
  put(int(reflect(src.twelve, t - 1.0)));

  if (src.b == 0) {
    int zero = 0, far = 40;
    put(src.a / zero); put(src.a << far); put(int(clamp(t, 2.0, 1.0) + smoothstep(1.0, 1.0, t)));
  }
}
