// Integer functions. Where the specification leaves the result undefined, they report it.

namespace metal {

template <class T> constexpr uint __width = 8 * sizeof(T);

template <class T>
ulong __bits(T x) {
  return static_cast<__make_unsigned(T)>(x);
}

template <class T>
T __clamp(T x, T low, T high) {
  if (low > high) __host_report(__clamp_bounds_reversed);
  return x < low ? low : x > high ? high : x;
}

template <class T>
T __saturated(__int128 x) {
  constexpr __int128 low = __is_signed(T) ? -(__int128(1) << (__width<T> - 1)) : 0;
  return __clamp(x, low, low + (__int128(1) << __width<T>) - 1);
}

template <class T>
ulong __field_mask(uint offset, uint bits) {
  if (ulong(offset) + bits > __width<T>) __host_report(__bit_field_out_of_range);
  if (offset == __width<T>) __host_report(__bit_field_starts_past_end);
  return bits ? ~0ul >> (64 - bits) << offset : 0;
}

template <class T>
T __extract_bits(T x, uint offset, uint bits) {
  ulong field = __bits(x) & __field_mask<T>(offset, bits);
  return bits ? T(field << (__width<T> - offset - bits)) >> (__width<T> - bits) : 0;
}

template <class T>
T __insert_bits(T base, T insert, uint offset, uint bits) {
  ulong mask = __field_mask<T>(offset, bits);
  return (__bits(base) & ~mask) | (__bits(insert) << offset & mask);
}

template <class T>
T __rotate(T x, T count) {
  uint left = __bits(count) % __width<T>;
  return left ? __bits(x) << left | __bits(x) >> (__width<T> - left) : x;
}

#define __VECTOR_BIT_FIELDS(T, N, ...)                                    \
  inline T##N extract_bits(T##N x, uint offset, uint bits)                \
      __COMPONENTWISE(T##N, N, __extract_bits(x[i], offset, bits))        \
  inline T##N insert_bits(T##N base, T##N insert, uint offset, uint bits) \
      __COMPONENTWISE(T##N, N, __insert_bits(base[i], insert[i], offset, bits))

#define __INTEGER(T, ...)                                                                        \
  __FUNCTION_1(T, abs, x < 0 ? -x : x)                                                           \
  __FUNCTION_1(T, clz, x ? __builtin_clzl(__bits(x)) - (64 - __width<T>) : __width<T>)           \
  __FUNCTION_1(T, ctz, x ? __builtin_ctzl(__bits(x)) : __width<T>)                               \
  __FUNCTION_1(T, popcount, __builtin_popcountl(__bits(x)))                                      \
  __FUNCTION_1(T, reverse_bits, __builtin_bitreverse64(__bits(x)) >> (64 - __width<T>))          \
  __FUNCTION_2(T, addsat, __saturated<T>(__int128(x) + y))                                       \
  __FUNCTION_2(T, subsat, __saturated<T>(__int128(x) - y))                                       \
  __FUNCTION_2(T, hadd, (__int128(x) + y) >> 1)                                                  \
  __FUNCTION_2(T, rhadd, (__int128(x) + y + 1) >> 1)                                             \
  __FUNCTION_2(T, mulhi, (unsigned __int128)(x) * y >> __width<T>)                               \
  __FUNCTION_2(T, max, x < y ? y : x)                                                            \
  __FUNCTION_2(T, min, y < x ? y : x)                                                            \
  __FUNCTION_2(T, rotate, __rotate(x, y))                                                        \
  __FUNCTION_3(T, clamp, __clamp(x, y, z))                                                       \
  __FUNCTION_3(T, max3, max(max(x, y), z))                                                       \
  __FUNCTION_3(T, min3, min(min(x, y), z))                                                       \
  __FUNCTION_3(T, median3, max(min(x, y), min(max(x, y), z)))                                    \
  inline T extract_bits(T x, uint offset, uint bits) { return __extract_bits(x, offset, bits); } \
  inline T insert_bits(T base, T insert, uint offset, uint bits) {                               \
    return __insert_bits(base, insert, offset, bits);                                            \
  }                                                                                              \
  __SIZES(T, __VECTOR_BIT_FIELDS)

__INTEGERS(__INTEGER)

}  // namespace metal
