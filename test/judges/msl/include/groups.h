// Barriers, and the functions of SIMD-groups and quad-groups.

namespace metal {

enum class mem_flags {
  mem_none = 0,
  mem_device = 1,
  mem_threadgroup = 2,
  mem_texture = 4,
  mem_threadgroup_imageblock = 8,
  mem_object_data = 16,
};

constexpr mem_flags operator|(mem_flags a, mem_flags b) { return mem_flags(int(a) | int(b)); }

// The values that the active lanes of a group of `Width` lanes passed to one call.
template <class T, uint Width>
struct __group {
  explicit __group(T value) {
    __host_exchange(&value, sizeof(T), &lanes);
    self = lanes.self % Width;
  }

  bool is_active(uint lane) const { return lane < Width && (lanes.active >> (lanes.self - self + lane) & 1); }

  // An inactive or missing lane gives junk, which a shader may read but must not rely on.
  T operator[](uint lane) const {
    if (!is_active(lane)) return T(90);
    return *(const T*)lanes.values[lanes.self - self + lane];
  }

  uint first() const {
    uint lane = 0;
    while (!is_active(lane)) ++lane;
    return lane;
  }

  // The bits past the last lane are undefined, so here they are set.
  ulong ballot() const {
    ulong votes = ~0ul << Width;
    for (uint lane = 0; lane < Width; ++lane) votes |= ulong(is_active(lane) && (*this)[lane]) << lane;
    return votes;
  }

  __lanes lanes;
  uint self;
};

template <class T> struct __scalar_of { using type = T; };
template <class T, int N> struct __scalar_of<vec<T, N>> { using type = T; };

// Group functions take scalars and vectors, but neither bool nor 64-bit integers.
template <class T, class... Others>
using __shareable =
    enable_if_t<__is_one_of<typename __scalar_of<T>::type, char, uchar, short, ushort, int, uint, Others...>, T>;
template <class T> using __shareable_number = __shareable<T, half, float>;

#define __SHUFFLE(name, Width, lane)                   \
  template <class T>                                   \
  __shareable_number<T> name(T data, ushort operand) { \
    __group<T, Width> group(data);                     \
    uint self = group.self;                            \
    return group[lane];                                \
  }

// Folds the active lanes below `end` into `start`, skipping the one that `start` came from.
#define __FOLD(Result, name, Width, start, skipped, end, ...)            \
  template <class T>                                                     \
  Result<T> name(T data) {                                               \
    __group<T, Width> group(data);                                       \
    T total = start;                                                     \
    for (uint lane = 0; lane < end; ++lane) {                            \
      T next = group[lane];                                              \
      if (group.is_active(lane) && lane != skipped) total = __VA_ARGS__; \
    }                                                                    \
    return total;                                                        \
  }
#define __REDUCE(Result, name, Width, ...) \
  __FOLD(Result, name, Width, group[group.first()], group.first(), Width, __VA_ARGS__)
#define __SCANS(prefix, name, Width, identity, ...)                                                \
  __REDUCE(__shareable_number, prefix##_##name, Width, __VA_ARGS__)                                \
  __FOLD(__shareable_number, prefix##_prefix_exclusive_##name, Width, T(identity), Width, group.self, __VA_ARGS__) \
  __FOLD(__shareable_number, prefix##_prefix_inclusive_##name, Width, T(identity), Width, group.self + 1, __VA_ARGS__)

// Integer sums and products wrap.
template <class T> struct __wrapping { using type = T; };
template <> struct __wrapping<int> { using type = uint; };
template <int N> struct __wrapping<vec<int, N>> { using type = vec<uint, N>; };
#define __WRAPPED(op) T(typename __wrapping<T>::type(total) op typename __wrapping<T>::type(next))

#define __GROUP_FUNCTIONS(prefix, Width, Votes)                                                    \
  struct prefix##_vote {                                                                           \
    typedef Votes vote_t;                                                                          \
    constexpr explicit prefix##_vote(vote_t votes = 0) : __votes(votes) {}                         \
    constexpr explicit operator vote_t() const { return __votes; }                                 \
    bool all() const { return ~ulong(__votes) << (64 - Width) == 0; }                              \
    bool any() const { return ulong(__votes) << (64 - Width) != 0; }                               \
    vote_t __votes;                                                                                \
  };                                                                                               \
  inline prefix##_vote prefix##_ballot(bool vote) { return prefix##_vote(__group<bool, Width>(vote).ballot()); } \
  inline prefix##_vote prefix##_active_threads_mask() { return prefix##_ballot(true); }            \
  inline bool prefix##_any(bool vote) { return prefix##_ballot(vote).any(); }                      \
  inline bool prefix##_all(bool vote) { return !prefix##_any(!vote); }                             \
  inline bool prefix##_is_first() {                                                                \
    __group<bool, Width> group(true);                                                              \
    return group.self == group.first();                                                            \
  }                                                                                                \
  bool prefix##_is_helper_thread();                                                                \
  template <class T>                                                                               \
  __shareable_number<T> prefix##_broadcast_first(T data) {                                         \
    __group<T, Width> group(data);                                                                 \
    return group[group.first()];                                                                   \
  }                                                                                                \
  __SHUFFLE(prefix##_broadcast, Width, operand)                                                    \
  __SHUFFLE(prefix##_shuffle, Width, operand)                                                      \
  __SHUFFLE(prefix##_shuffle_xor, Width, self ^ operand)                                           \
  __SHUFFLE(prefix##_shuffle_up, Width, self >= operand ? self - operand : self)                   \
  __SHUFFLE(prefix##_shuffle_down, Width, self + operand < Width ? self + operand : self)          \
  __SHUFFLE(prefix##_shuffle_rotate_up, Width, (self - operand) % Width)                           \
  __SHUFFLE(prefix##_shuffle_rotate_down, Width, (self + operand) % Width)                         \
  __REDUCE(__shareable, prefix##_and, Width, total & next)                                         \
  __REDUCE(__shareable, prefix##_or, Width, total | next)                                          \
  __REDUCE(__shareable, prefix##_xor, Width, total ^ next)                                         \
  __REDUCE(__shareable_number, prefix##_max, Width, max(total, next))                              \
  __REDUCE(__shareable_number, prefix##_min, Width, min(total, next))                              \
  __SCANS(prefix, sum, Width, 0, __WRAPPED(+))                                                     \
  __SCANS(prefix, product, Width, 1, __WRAPPED(*))

__GROUP_FUNCTIONS(simd, __simd_width, ulong)
__GROUP_FUNCTIONS(quad, 4, ushort)

inline void threadgroup_barrier(mem_flags) { __host_barrier(); }
inline void simdgroup_barrier(mem_flags) { simd_ballot(true); }

}  // namespace metal
