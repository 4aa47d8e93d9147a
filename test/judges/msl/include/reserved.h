// Names that Apple's headers declare although Metal has no such type, and a sample of their traits.

#define __RESERVE(name) typedef struct __reserved_##name name;
#define __RESERVE_WIDTH(T, N, ...) __RESERVE(T##N) __RESERVE(packed_##T##N)
#define __RESERVE_LONG_VECTORS(T, ...) __RESERVE_WIDTH(T, 8) __RESERVE_WIDTH(T, 16)
#define __RESERVE_VECTORS(T) __SIZES(T, __RESERVE_WIDTH) __RESERVE_LONG_VECTORS(T)

__RESERVE(complex) __RESERVE(imaginary) __RESERVE(llong) __RESERVE(quad) __RESERVE(ullong)
__SCALARS(__RESERVE_LONG_VECTORS)
__RESERVE_VECTORS(double) __RESERVE_VECTORS(llong) __RESERVE_VECTORS(quad) __RESERVE_VECTORS(ullong)

#define __ALIAS(T, N, ...) typedef T##N vector_##T##N;
#define __ALIASES(T, ...) __SIZES(T, __ALIAS) __ALIAS(T, 8) __ALIAS(T, 16)
__SCALARS(__ALIASES) __ALIASES(double) __ALIASES(quad)

namespace metal {

template <class> struct is_enum;
template <class> struct make_scalar;
template <class> struct patch_control_point;
template <class> struct remove_const;
template <class> struct underlying_type;
template <class> struct vec_elements;

}  // namespace metal
