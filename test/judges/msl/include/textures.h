// Samplers and textures. Only sizes, and the reads, writes and atomics of a color texture, can run.

namespace metal {

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };

enum class coord { normalized, pixel };
enum class address { clamp_to_zero, clamp_to_edge, clamp_to_border, repeat, mirrored_repeat };
enum class filter { nearest, linear };
enum class min_filter { nearest, linear };
enum class mag_filter { nearest, linear };
enum class mip_filter { none, nearest, linear };
enum class compare_func { none, less, less_equal, greater, greater_equal, equal, not_equal, always, never };
enum class border_color { transparent_black, opaque_black, opaque_white };

struct sampler {
  template <class... Options,
            enable_if_t<(__is_one_of<Options, coord, address, filter, min_filter, mag_filter, mip_filter,
                                     compare_func, border_color> && ...), int> = 0>
  constexpr explicit sampler(Options...) {}
  constexpr sampler() {}
};

struct bias { bias(float value); };
struct level { level(float lod); };
struct min_lod_clamp { min_lod_clamp(float lod); };
struct gradient2d { gradient2d(float2 dPdx, float2 dPdy); };
struct gradient3d { gradient3d(float3 dPdx, float3 dPdy); };
struct gradientcube { gradientcube(float3 dPdx, float3 dPdy); };

// Function bodies that refuse a texture with the wrong access.
#define __SAMPLES { static_assert(A == access::sample, "needs access::sample"); return {}; }
#define __CAN_READ static_assert(A != access::write, "cannot read with access::write");
#define __CAN_WRITE static_assert(A == access::write || A == access::read_write, "needs write access");
#define __READS { __CAN_READ return {}; }
#define __WRITES { __CAN_WRITE }

// Optional parts of a parameter list. Each is a function-like macro, so that it can be passed on.
#define __NONE(...)
#define __ARRAY(Index) , Index array
#define __FACE(Index) , Index face
#define __FACE_AND_ARRAY(Index) , Index face, Index array
#define __OFFSET_2D() , int2 offset = int2(0)
#define __OFFSET_3D() , int3 offset = int3(0)
#define __COMPARE() , float compare_value

#define __LOD_IS_ZERO __attribute__((enable_if(lod == 0, "a 1D texture's lod must be the constant 0")))
#define __COMPONENT_IS_CONSTANT __attribute__((enable_if(c == c, "the component must be a constant")))

#define __COLOR_TEXTURE                                                                            \
  static_assert(__is_one_of<T, half, float, short, ushort, int, uint, ulong>, "no texture of this type"); \
  using Texel = vec<T, 4>;                                                                         \
  void fence() { static_assert(A == access::read_write, "needs access::read_write"); }             \
  device __texels* __memory;

#define __DEPTH_TEXTURE                                              \
  static_assert(__is_same(T, float), "a depth texture holds float"); \
  using Texel = T;                                                   \
  device __texels* __memory;

#define __SAMPLE(name, Coord, LAYER, REFERENCE, Gradient, OFFSET)                                  \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE() OFFSET()) const __SAMPLES              \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), bias OFFSET()) const __SAMPLES        \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), level OFFSET()) const __SAMPLES       \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), Gradient OFFSET()) const __SAMPLES    \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), min_lod_clamp OFFSET()) const __SAMPLES \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), bias, min_lod_clamp OFFSET()) const __SAMPLES \
  Texel name(sampler s, Coord coord LAYER(uint) REFERENCE(), Gradient, min_lod_clamp OFFSET()) const __SAMPLES

#define __COLOR_SAMPLING(Coord, LAYER, Gradient, OFFSET)                                      \
  __SAMPLE(sample, Coord, LAYER, __NONE, Gradient, OFFSET)                                    \
  Texel gather(sampler s, Coord coord LAYER(uint) OFFSET(), component c = component::x) const \
      __COMPONENT_IS_CONSTANT __SAMPLES

#define __DEPTH_SAMPLING(Coord, LAYER, Gradient, OFFSET)                        \
  __SAMPLE(sample, Coord, LAYER, __NONE, Gradient, OFFSET)                      \
  __SAMPLE(sample_compare, Coord, LAYER, __COMPARE, Gradient, OFFSET)           \
  vec<T, 4> gather(sampler s, Coord coord LAYER(uint) OFFSET()) const __SAMPLES \
  vec<T, 4> gather_compare(sampler s, Coord coord LAYER(uint) __COMPARE() OFFSET()) const __SAMPLES

#define __READ(N, LAYER, ...)                                                   \
  Texel read(uint##N coord LAYER(uint), uint lod = 0) const __VA_ARGS__ __READS \
  Texel read(ushort##N coord LAYER(ushort), ushort lod = 0) const __VA_ARGS__ __READS

#define __READ_AND_WRITE(N, LAYER, ...)                                                       \
  __READ(N, LAYER, __VA_ARGS__)                                                               \
  void write(Texel color, uint##N coord LAYER(uint), uint lod = 0) const __VA_ARGS__ __WRITES \
  void write(Texel color, ushort##N coord LAYER(ushort), ushort lod = 0) const __VA_ARGS__ __WRITES

#define __ATOMIC(Result, name, N, LAYER, allowed, ...)                                          \
  Result name(uint##N coord LAYER(uint), Texel operand) const {                                 \
    static_assert(A == access::read_write && (allowed), "this texture has no such atomic");     \
    T* texel = __memory->template __find<T>(__texel_at(coord LAYER()));                         \
    T old = *texel, given = operand.x;                                                          \
    *texel = __VA_ARGS__;                                                                       \
    return Result(old);                                                                         \
  }
#define __FETCH(op, N, LAYER, ...) \
  __ATOMIC(Texel, atomic_fetch_##op, N, LAYER, (__is_one_of<T, int, uint>), __VA_ARGS__)

// The accesses that can run, which a cube lacks.
#define __TEXELS(N, LAYER, ...)                                                                 \
  Texel read(uint##N coord LAYER(uint), uint lod = 0) const __VA_ARGS__ {                       \
    __CAN_READ if (lod) __host_report(__texel_out_of_range);                                    \
    return __memory->template __read<T>(__texel_at(coord LAYER()));                             \
  }                                                                                             \
  void write(Texel color, uint##N coord LAYER(uint), uint lod = 0) const __VA_ARGS__ {          \
    __CAN_WRITE __memory->__write(__texel_at(coord LAYER()), color);                            \
  }                                                                                             \
  Texel read(ushort##N coord LAYER(ushort), ushort lod = 0) const __VA_ARGS__ __READS           \
  void write(Texel color, ushort##N coord LAYER(ushort), ushort lod = 0) const __VA_ARGS__ __WRITES \
  __FETCH(add, N, LAYER, uint(old) + uint(given))                                               \
  __FETCH(sub, N, LAYER, uint(old) - uint(given))                                               \
  __FETCH(and, N, LAYER, old & given)                                                           \
  __FETCH(or, N, LAYER, old | given)                                                            \
  __FETCH(xor, N, LAYER, old ^ given)                                                           \
  __FETCH(max, N, LAYER, max(old, given))                                                       \
  __FETCH(min, N, LAYER, min(old, given))                                                       \
  __ATOMIC(void, atomic_max, N, LAYER, __is_same(T, ulong), max(old, given))                    \
  __ATOMIC(void, atomic_min, N, LAYER, __is_same(T, ulong), min(old, given))

#define __LAYERS uint get_array_size() const { return __memory->depth; }

#define __SIZE_1D                                                               \
  uint get_width(uint lod = 0) const __LOD_IS_ZERO { return __memory->width; } \
  uint get_num_mip_levels() const { return 1; }

#define __SIZE_2D                                                  \
  uint get_width(uint lod = 0) const { return __memory->width; }   \
  uint get_height(uint lod = 0) const { return __memory->height; } \
  uint get_num_mip_levels() const { return 1; }

#define __MULTISAMPLED(LAYER)                                                                     \
  static_assert(A == access::read || A == access::sample, "a multisampled texture is read-only"); \
  Texel read(uint2 coord LAYER(uint), uint sample) const;                                         \
  Texel read(ushort2 coord LAYER(ushort), ushort sample) const;                                   \
  uint get_width() const;                                                                         \
  uint get_height() const;                                                                        \
  uint get_num_samples() const;

template <class T, access A = access::sample>
struct texture1d {
  __COLOR_TEXTURE
  Texel sample(sampler s, float coord) const __SAMPLES
  __TEXELS(, __NONE, __LOD_IS_ZERO)
  __SIZE_1D
};

template <class T, access A = access::sample>
struct texture1d_array {
  __COLOR_TEXTURE
  Texel sample(sampler s, float coord, uint array) const __SAMPLES
  __TEXELS(, __ARRAY, __LOD_IS_ZERO)
  __SIZE_1D
  __LAYERS
};

template <class T, access A = access::sample>
struct texture2d {
  __COLOR_TEXTURE
  __COLOR_SAMPLING(float2, __NONE, gradient2d, __OFFSET_2D)
  __TEXELS(2, __NONE)
  __SIZE_2D
};

template <class T, access A = access::sample>
struct texture2d_array {
  __COLOR_TEXTURE
  __COLOR_SAMPLING(float2, __ARRAY, gradient2d, __OFFSET_2D)
  __TEXELS(2, __ARRAY)
  __SIZE_2D
  __LAYERS
};

template <class T, access A = access::sample>
struct texture3d {
  __COLOR_TEXTURE
  __SAMPLE(sample, float3, __NONE, __NONE, gradient3d, __OFFSET_3D)
  __TEXELS(3, __NONE)
  __SIZE_2D
  uint get_depth(uint lod = 0) const { return __memory->depth; }
};

template <class T, access A = access::sample>
struct texturecube {
  __COLOR_TEXTURE
  __COLOR_SAMPLING(float3, __NONE, gradientcube, __NONE)
  __READ_AND_WRITE(2, __FACE)
  __SIZE_2D
};

template <class T, access A = access::sample>
struct texturecube_array {
  __COLOR_TEXTURE
  __COLOR_SAMPLING(float3, __ARRAY, gradientcube, __NONE)
  __READ_AND_WRITE(2, __FACE_AND_ARRAY)
  __SIZE_2D
  __LAYERS
};

template <class T, access A = access::read>
struct texture2d_ms {
  __COLOR_TEXTURE
  __MULTISAMPLED(__NONE)
};

template <class T, access A = access::read>
struct texture2d_ms_array {
  __COLOR_TEXTURE
  __MULTISAMPLED(__ARRAY)
  __LAYERS
};

template <class T, access A = access::read>
struct texture_buffer {
  __COLOR_TEXTURE
  Texel read(uint coord) const { __CAN_READ return __memory->template __read<T>(__texel_at(coord)); }
  Texel read(ushort coord) const __READS
  void write(Texel color, uint coord) const { __CAN_WRITE __memory->__write(__texel_at(coord), color); }
  void write(Texel color, ushort coord) const __WRITES
  uint get_width() const { return __memory->width; }
};

template <class T, access A = access::sample>
struct depth2d {
  __DEPTH_TEXTURE
  __DEPTH_SAMPLING(float2, __NONE, gradient2d, __OFFSET_2D)
  __READ(2, __NONE)
  __SIZE_2D
};

template <class T, access A = access::sample>
struct depth2d_array {
  __DEPTH_TEXTURE
  __DEPTH_SAMPLING(float2, __ARRAY, gradient2d, __OFFSET_2D)
  __READ(2, __ARRAY)
  __SIZE_2D
  __LAYERS
};

template <class T, access A = access::sample>
struct depthcube {
  __DEPTH_TEXTURE
  __DEPTH_SAMPLING(float3, __NONE, gradientcube, __NONE)
  __READ(2, __FACE)
  __SIZE_2D
};

template <class T, access A = access::sample>
struct depthcube_array {
  __DEPTH_TEXTURE
  __DEPTH_SAMPLING(float3, __ARRAY, gradientcube, __NONE)
  __READ(2, __FACE_AND_ARRAY)
  __SIZE_2D
  __LAYERS
};

template <class T, access A = access::read>
struct depth2d_ms {
  __DEPTH_TEXTURE
  __MULTISAMPLED(__NONE)
};

template <class T, access A = access::read>
struct depth2d_ms_array {
  __DEPTH_TEXTURE
  __MULTISAMPLED(__ARRAY)
  __LAYERS
};

}  // namespace metal
