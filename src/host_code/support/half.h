#ifndef WGSLC_HALF
#define WGSLC_HALF
#include <string.h>

/* The bits of an f16. */
typedef uint16_t wgslc_half;

/* The nearest f16, or the even one of two. */
static inline wgslc_half wgslc_half_from_float(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  uint32_t sign = bits >> 16 & 0x8000u, exponent = bits >> 23 & 0xffu;
  bits &= 0x7fffffffu;
  if (bits > 0x7f800000u) return (wgslc_half)(sign | 0x7e00u);
  if (bits >= 0x477ff000u) return (wgslc_half)(sign | 0x7c00u);
  if (exponent < 102) return (wgslc_half)sign;
  uint32_t dropped = exponent < 113 ? 126 - exponent : 13;
  bits = exponent < 113 ? (bits & 0x7fffffu) | 0x800000u : bits - 0x38000000u;
  return (wgslc_half)(sign | (bits + (1u << (dropped - 1)) - 1 + (bits >> dropped & 1)) >> dropped);
}
#endif
