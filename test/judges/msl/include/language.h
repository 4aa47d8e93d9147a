// Metal's keywords, scalar types and macros in OpenCL's terms, and what the host provides.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// OpenCL cannot copy a struct out of `__constant`, so `constant` shares `device`'s space.
// translate.py tells the two apart with a second copy of the shader.
#define constant const __global
#define device __global
#define object_data __global
#define thread __private
#define threadgroup __local
#define coherent

// The lint checks entry points; to clang they are plain functions.
#define fragment __attribute__(())
#define kernel __attribute__(())
#define vertex __attribute__(())

// OpenCL reserves these words. Metal leaves them free, or gives them another meaning.
#define addrspace_cast __renamed_addrspace_cast
#define atomic_flag __renamed_atomic_flag
#define atomic_float __renamed_atomic_float
#define atomic_int __renamed_atomic_int
#define atomic_uint __renamed_atomic_uint
#define atomic_ulong __renamed_atomic_ulong
#define event_t __renamed_event_t
#define generic __renamed_generic
#define global __renamed_global
#define local __renamed_local
#define pipe __renamed_pipe
#define queue_t __renamed_queue_t
#define read_only __renamed_read_only
#define read_write __renamed_read_write
#define sampler_t __renamed_sampler_t
#define vec_step __renamed_vec_step
#define write_only __renamed_write_only

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t;
typedef uchar uint8_t;
typedef ushort uint16_t;
typedef uint uint32_t;
typedef ulong uint64_t;
typedef ulong size_t;
typedef long ptrdiff_t;

#define CHAR_BIT 8
#define CHAR_MAX 127
#define CHAR_MIN (-128)
#define UCHAR_MAX 255
#define SHRT_MAX 32767
#define SHRT_MIN (-32768)
#define USHRT_MAX 65535
#define INT_MAX 2147483647
#define INT_MIN (-2147483647 - 1)
#define UINT_MAX 4294967295u
#define LONG_MAX 9223372036854775807l
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX 18446744073709551615ul
#define FLT_EPSILON 0x1p-23f
#define FLT_MAX 0x1.fffffep127f
#define FLT_MIN 0x1p-126f
#define HALF_EPSILON 0x1p-10h
#define HALF_MAX 0x1.ffcp15h
#define HALF_MIN 0x1p-14h
#define MAXFLOAT FLT_MAX
#define MAXHALF HALF_MAX
#define INFINITY __builtin_inff()
#define HUGE_VALF INFINITY
#define HUGE_VALH half(INFINITY)
#define NAN __builtin_nanf("")
#define NULL nullptr
#define M_E_F 2.718281828459045f
#define M_LOG2E_F 1.442695040888963f
#define M_LOG10E_F 0.434294481903252f
#define M_LN2_F 0.693147180559945f
#define M_LN10_F 2.302585092994046f
#define M_PI_F 3.141592653589793f
#define M_PI_2_F 1.570796326794897f
#define M_PI_4_F 0.785398163397448f
#define M_1_PI_F 0.318309886183791f
#define M_2_PI_F 0.636619772367581f
#define M_2_SQRTPI_F 1.128379167095513f
#define M_SQRT2_F 1.414213562373095f
#define M_SQRT1_2_F 0.707106781186548f
#define M_E_H half(M_E_F)
#define M_LOG2E_H half(M_LOG2E_F)
#define M_LOG10E_H half(M_LOG10E_F)
#define M_LN2_H half(M_LN2_F)
#define M_LN10_H half(M_LN10_F)
#define M_PI_H half(M_PI_F)
#define M_PI_2_H half(M_PI_2_F)
#define M_PI_4_H half(M_PI_4_F)
#define M_1_PI_H half(M_1_PI_F)
#define M_2_PI_H half(M_2_PI_F)
#define M_2_SQRTPI_H half(M_2_SQRTPI_F)
#define M_SQRT2_H half(M_SQRT2_F)
#define M_SQRT1_2_H half(M_SQRT1_2_F)

// translate.py declares this beside each function constant.
#define is_function_constant_defined(name) bool(__defined_##name)

#include "host.h"

// A `threadgroup` variable declared in a kernel; `id` is unique within that kernel.
template <class T>
threadgroup T& __threadgroup_variable(uint id) {
  return *(threadgroup T*)__host_threadgroup_memory(id, sizeof(T));
}

// OpenCL refuses `c ? a : b` for objects in two address spaces, so translate.py writes
// `c ? __copy() = a : __copy() = b`.
struct __copy {
  template <class T> constexpr T operator=(T value) const { return value; }
};

template <class To, class From>
constexpr To as_type(From value) {
  static_assert(sizeof(To) == sizeof(From), "as_type needs two types of one size");
  static_assert(!__is_same(To, bool) && !__is_same(From, bool), "as_type does not take bool");
  return __builtin_bit_cast(To, value);
}

// The value of a function constant, from the low bytes of `bits`. Only scalars get theirs.
template <class T>
constexpr T __from_bits(ulong bits) {
  if constexpr (__is_same(T, bool)) return bits != 0;
  else if constexpr (__is_class(T)) return T{};
  else if constexpr (sizeof(T) == 1) return __builtin_bit_cast(T, uchar(bits));
  else if constexpr (sizeof(T) == 2) return __builtin_bit_cast(T, ushort(bits));
  else if constexpr (sizeof(T) == 4) return __builtin_bit_cast(T, uint(bits));
  else return __builtin_bit_cast(T, bits);
}

namespace metal {

template <bool Condition, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool Condition, class T = void> using enable_if_t = typename enable_if<Condition, T>::type;

// Keeps a parameter out of template argument deduction.
template <class T> using __undeduced = enable_if_t<true, T>;

template <class T, class... Choices>
constexpr bool __is_one_of = (__is_same(T, Choices) || ...);

// Subscripts whose result is in the object's own address space. An array of one element may stand
// for a runtime-sized array. A temporary has no space in OpenCL, so `thread` must win the tie.
#define __SUBSCRIPT(Element, elements, count, qualifiers, ...)                \
  constexpr qualifiers Element& operator[](size_t i) qualifiers __VA_ARGS__ { \
    if (count > 1 && i >= count) __host_report(__index_out_of_range);         \
    return elements[i];                                                       \
  }
#define __PREFERRED __attribute__((enable_if(true, "")))
#define __SUBSCRIPTS(...)                                                              \
  __SUBSCRIPT(__VA_ARGS__, device) __SUBSCRIPT(__VA_ARGS__, const device)              \
  __SUBSCRIPT(__VA_ARGS__, thread, __PREFERRED) __SUBSCRIPT(__VA_ARGS__, const thread) \
  __SUBSCRIPT(__VA_ARGS__, threadgroup) __SUBSCRIPT(__VA_ARGS__, const threadgroup)

template <class T, size_t N>
struct array {
  __SUBSCRIPTS(T, __elements, N)
  constexpr size_t size() const { return N; }
  T __elements[N];
};

}  // namespace metal
