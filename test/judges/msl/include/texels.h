// The memory of a texture that a kernel runs with: one level, whose channels are words.

struct __texels {
  // The first channel of the texel at `at`. An access outside the texture is undefined.
  template <class T>
  T* __find(metal::uint3 at) {
    if (at.x >= width || at.y >= height || at.z >= depth) __host_report(__texel_out_of_range);
    return (T*)(this + 1) + ((at.z * height + at.y) * width + at.x) * channels;
  }

  template <class T>
  metal::vec<T, 4> __read(metal::uint3 at) {
    metal::vec<T, 4> texel(T(0), T(0), T(0), T(1));
    for (uint i = 0; i < channels; ++i) texel.__at[i] = __find<T>(at)[i];
    return texel;
  }

  template <class T>
  void __write(metal::uint3 at, metal::vec<T, 4> texel) {
    for (uint i = 0; i < channels; ++i) __find<T>(at)[i] = texel.__at[i];
  }

  uint width, height, depth, channels;
};

// A texel's coordinates, then any layer.
inline metal::uint3 __texel_at(uint x, uint layer = 0) { return metal::uint3(x, 0u, layer); }
inline metal::uint3 __texel_at(metal::uint2 xy, uint layer = 0) { return metal::uint3(xy, layer); }
inline metal::uint3 __texel_at(metal::uint3 xyz) { return xyz; }
