// Floating-point, geometric and relational functions. Most are computed in double precision and
// rounded once, which is as accurate as any Metal device has to be.

#define __LIBM_1(T, name) __FUNCTION_1(T, name, __builtin_##name(double(x)))
#define __LIBM_2(T, name) __FUNCTION_2(T, name, __builtin_##name(double(x), double(y)))

#define __VECTOR_MATH(T, N, ...)                                                                   \
  inline T##N ldexp(T##N x, int##N k) __COMPONENTWISE(T##N, N, ldexp(x[i], k[i]))                  \
  inline T##N frexp(T##N x, thread int##N& k) __COMPONENTWISE(T##N, N, frexp(x[i], __AT(int, k)))  \
  inline T##N modf(T##N x, thread T##N& whole) __COMPONENTWISE(T##N, N, modf(x[i], __AT(T, whole))) \
  inline T##N sincos(T##N x, thread T##N& cosine) __COMPONENTWISE(T##N, N, sincos(x[i], __AT(T, cosine))) \
  inline int##N ilogb(T##N x) __COMPONENTWISE(int##N, N, ilogb(x[i]))                              \
  inline T length(T##N x) { return __builtin_sqrt(__sum_of_squares(x)); }                          \
  inline T distance(T##N x, T##N y) { return __builtin_sqrt(__sum_of_squares(x - y)); }            \
  inline T##N normalize(T##N x) { return x / T(__builtin_sqrt(__sum_of_squares(x))); } 
#define __AT(T, vector) (thread T&)vector.__at[i]

// The functions that also come in `fast` and `precise` variants.
#define __MATH(T, ...)                                                                       \
  __LIBM_1(T, acos) __LIBM_1(T, acosh) __LIBM_1(T, asin) __LIBM_1(T, asinh)                  \
  __LIBM_1(T, atan) __LIBM_1(T, atanh) __LIBM_1(T, ceil) __LIBM_1(T, cos) __LIBM_1(T, cosh)  \
  __LIBM_1(T, exp) __LIBM_1(T, exp2) __LIBM_1(T, fabs) __LIBM_1(T, floor) __LIBM_1(T, log)   \
  __LIBM_1(T, log2) __LIBM_1(T, log10) __LIBM_1(T, rint) __LIBM_1(T, round) __LIBM_1(T, sin) \
  __LIBM_1(T, sinh) __LIBM_1(T, sqrt) __LIBM_1(T, tan) __LIBM_1(T, tanh) __LIBM_1(T, trunc)  \
  __LIBM_2(T, atan2) __LIBM_2(T, copysign) __LIBM_2(T, fdim) __LIBM_2(T, fmax)               \
  __LIBM_2(T, fmin) __LIBM_2(T, fmod) __LIBM_2(T, pow)                                       \
  __FUNCTION_1(T, abs, fabs(x))                                                              \
  __FUNCTION_1(T, cospi, __builtin_cos(__pi * x))                                            \
  __FUNCTION_1(T, sinpi, __builtin_sin(__pi * x))                                            \
  __FUNCTION_1(T, tanpi, __builtin_tan(__pi * x))                                            \
  __FUNCTION_1(T, exp10, pow(T(10), x))                                                      \
  __FUNCTION_1(T, fract, fmin(x - floor(x), __below_one<T>))                                 \
  __FUNCTION_1(T, rsqrt, 1 / __builtin_sqrt(double(x)))                                      \
  __FUNCTION_1(T, saturate, fmin(fmax(x, T(0)), T(1)))                                       \
  __FUNCTION_2(T, divide, x / y)                                                             \
  __FUNCTION_2(T, max, fmax(x, y))                                                           \
  __FUNCTION_2(T, min, fmin(x, y))                                                           \
  __FUNCTION_2(T, powr, x < 0 ? T(NAN) : pow(x, y))                                          \
  __FUNCTION_3(T, fma, __builtin_fma(double(x), double(y), double(z)))                       \
  __FUNCTION_3(T, fmax3, fmax(fmax(x, y), z))                                                \
  __FUNCTION_3(T, fmin3, fmin(fmin(x, y), z))                                                \
  __FUNCTION_3(T, fmedian3, fmax(fmin(x, y), fmin(fmax(x, y), z)))                           \
  __FUNCTION_3(T, max3, fmax3(x, y, z))                                                      \
  __FUNCTION_3(T, min3, fmin3(x, y, z))                                                      \
  __FUNCTION_3(T, median3, fmedian3(x, y, z))                                                \
  inline T ldexp(T x, int k) { return __builtin_ldexp(double(x), k); }                       \
  inline T frexp(T x, thread int& k) { return __builtin_frexp(double(x), &k); }              \
  inline T modf(T x, thread T& whole) { return whole = trunc(x), copysign(x - whole, x); }   \
  inline T sincos(T x, thread T& cosine) { return cosine = cos(x), sin(x); }                 \
  inline int ilogb(T x) { return __builtin_ilogb(double(x)); }                               \
  __SIZES(T, __VECTOR_MATH)

// The default is fast math, whose `clamp` may do anything with a NaN. Here it lets it through.
#define __FAST_CLAMP(T, ...) __FUNCTION_3(T, clamp, x != x ? x : fmin(fmax(x, y), z))

#define __GEOMETRY(T, N, ...)                                                             \
  inline T dot(T##N x, T##N y) { return __dot(x, y); }                                    \
  inline T length_squared(T##N x) { return dot(x, x); }                                   \
  inline T distance_squared(T##N x, T##N y) { return length_squared(x - y); }             \
  inline T##N faceforward(T##N n, T##N i, T##N ref) { return dot(ref, i) < 0 ? +n : -n; } \
  inline T##N reflect(T##N i, T##N n) { return i - T(2) * dot(n, i) * n; }                \
  inline T##N refract(T##N i, T##N n, T eta) {                                            \
    T k = 1 - eta * eta * (1 - dot(n, i) * dot(n, i));                                    \
    return k < 0 ? T##N(0) : eta * i - (eta * dot(n, i) + sqrt(k)) * n;                   \
  }

#define __VECTOR_TEST(T, N, name) inline bool##N name(T##N x) __COMPONENTWISE(bool##N, N, name(x[i]))
#define __TEST(T, name) inline bool name(T x) { return __builtin_##name(x); } __SIZES(T, __VECTOR_TEST, name)

// Derivatives are for fragment functions, which are never run.
#define __VECTOR_DERIVATIVE(T, N, name) T##N name(T##N);
#define __DERIVATIVE(T, name) T name(T); __SIZES(T, __VECTOR_DERIVATIVE, name)

#define __COMMON(T, ...)                                                                       \
  __FUNCTION_1(T, sign, x > 0 ? T(1) : x < 0 ? T(-1) : x == 0 ? x : T(0))                      \
  __FUNCTION_2(T, step, y < x ? 0 : 1)                                                         \
  __FUNCTION_3(T, mix, x + (y - x) * z)                                                        \
  __FUNCTION_3(T, smoothstep, __hermite(saturate((z - x) / (y - x))))                          \
  inline T##3 cross(T##3 x, T##3 y) { return x.yzx * y.zxy - x.zxy * y.yzx; }                  \
  __SIZES(T, __GEOMETRY)                                                                       \
  __TEST(T, isfinite) __TEST(T, isinf) __TEST(T, isnan) __TEST(T, isnormal) __TEST(T, signbit) \
  __DERIVATIVE(T, dfdx) __DERIVATIVE(T, dfdy) __DERIVATIVE(T, fwidth)

#define __VECTOR_SELECT(T, N, ...) \
  inline T##N select(T##N a, T##N b, bool##N c) __COMPONENTWISE(T##N, N, c.__at[i] ? b.__at[i] : a.__at[i])
#define __SELECT(T, ...) inline T select(T a, T b, bool c) { return c ? b : a; } __SIZES(T, __VECTOR_SELECT)

namespace metal {

constexpr double __pi = 3.14159265358979323846L;
template <class T> constexpr T __below_one = 1 - (sizeof(T) == 2 ? 0x1p-11f : 0x1p-24f);

template <class T>
T __hermite(T t) {
  return t * t * (3 - 2 * t);
}

template <class T, int N>
double __sum_of_squares(vec<T, N> x) {
  double sum = 0;
  for (int i = 0; i < N; ++i) sum += double(x[i]) * double(x[i]);
  return sum;
}

__FLOATS(__MATH)
__FLOATS(__FAST_CLAMP)
__FLOATS(__COMMON)
__SCALARS(__SELECT)

namespace fast { __MATH(float) __FAST_CLAMP(float) }
namespace precise { __MATH(float) __FUNCTION_3(float, clamp, fmin(fmax(x, y), z)) }

inline bool all(bool x) { return x; }
inline bool all(bool2 x) { return x.x && x.y; }
inline bool all(bool3 x) { return x.x && x.y && x.z; }
inline bool all(bool4 x) { return x.x && x.y && x.z && x.w; }
inline bool any(bool x) { return x; }
inline bool any(bool2 x) { return !all(!x); }
inline bool any(bool3 x) { return !all(!x); }
inline bool any(bool4 x) { return !all(!x); }

void discard_fragment();
uint get_num_samples();
float2 get_sample_position(uint index);

}  // namespace metal
