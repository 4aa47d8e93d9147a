// SIMD-group matrices. Each lane holds all of one, since every lane makes the same calls.

namespace metal {

#define __EACH_ELEMENT for (int row = 0; row < 8; ++row) for (int column = 0; column < 8; ++column)

// What `thread_elements` gives, with only the vector's compound assignments.
#define __UPDATE(op)                                                                              \
  void operator op(T scalar) { __EACH_ELEMENT __at[row][column] op scalar; }                      \
  void operator op(__elements other) { __EACH_ELEMENT __at[row][column] op other.__at[row][column]; }

template <class T>
struct __elements {
  __UPDATE(+=) __UPDATE(-=) __UPDATE(*=)
  T (*__at)[8];
};

template <class T, int Cols, int Rows = Cols>
struct simdgroup_matrix {
  static_assert(__is_one_of<T, half, float> && Cols == 8 && Rows == 8, "no SIMD-group matrix of this type");
  simdgroup_matrix() = default;
  explicit simdgroup_matrix(T diagonal) : __at{} {
    for (int i = 0; i < Rows; ++i) __at[i][i] = diagonal;
  }
  __elements<T> thread_elements() { return {__at}; }
  T __at[Rows][Cols];
};

typedef simdgroup_matrix<half, 8, 8> simdgroup_half8x8;
typedef simdgroup_matrix<float, 8, 8> simdgroup_float8x8;

#define __IN_MEMORY(memory)                                                                \
  memory[(matrix_origin.y + (transpose_matrix ? column : row)) * elements_per_row + \
         matrix_origin.x + (transpose_matrix ? row : column)]
#define __PLACEMENT ulong elements_per_row = 8, ulong2 matrix_origin = ulong2(0), bool transpose_matrix = false

template <class T, int Cols, int Rows = Cols>
simdgroup_matrix<T, Cols, Rows> make_filled_simdgroup_matrix(T value) {
  simdgroup_matrix<T, Cols, Rows> result;
  __EACH_ELEMENT result.__at[row][column] = value;
  return result;
}

// The barriers keep a lane from storing before the others have loaded, and the reverse.
#define __LOAD_AND_STORE(space)                                                                  \
  template <class T>                                                                             \
  void simdgroup_load(thread simdgroup_matrix<T, 8, 8>& d, const space T* src, __PLACEMENT) {    \
    simdgroup_barrier(mem_flags::mem_none);                                                      \
    __EACH_ELEMENT d.__at[row][column] = __IN_MEMORY(src);                                       \
    simdgroup_barrier(mem_flags::mem_none);                                                      \
  }                                                                                              \
  template <class T>                                                                             \
  void simdgroup_store(simdgroup_matrix<T, 8, 8> a, space T* dst, __PLACEMENT) {                 \
    simdgroup_barrier(mem_flags::mem_none);                                                      \
    __EACH_ELEMENT __IN_MEMORY(dst) = a.__at[row][column];                                       \
    simdgroup_barrier(mem_flags::mem_none);                                                      \
  }

__LOAD_AND_STORE(device)
__LOAD_AND_STORE(threadgroup)

template <class R, class T, class U, class V>
void simdgroup_multiply_accumulate(thread simdgroup_matrix<R, 8, 8>& d, simdgroup_matrix<T, 8, 8> a,
                                   simdgroup_matrix<U, 8, 8> b, simdgroup_matrix<V, 8, 8> c) {
  __EACH_ELEMENT {
    float sum = c.__at[row][column];
    for (int k = 0; k < 8; ++k) sum += float(a.__at[row][k]) * float(b.__at[k][column]);
    d.__at[row][column] = R(sum);
  }
}

template <class R, class T, class U>
void simdgroup_multiply(thread simdgroup_matrix<R, 8, 8>& d, simdgroup_matrix<T, 8, 8> a, simdgroup_matrix<U, 8, 8> b) {
  simdgroup_multiply_accumulate(d, a, b, simdgroup_matrix<R, 8, 8>(R(0)));
}

}  // namespace metal
