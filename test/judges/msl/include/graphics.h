// Meshes, per-vertex values and logging. These are checked, and only logging can run: it does nothing.

namespace metal {

enum class topology { point, line, triangle };

struct mesh_grid_properties {
  mesh_grid_properties() = delete;
  void set_threadgroups_per_grid(uint3 size);
};

template <class V, class P, size_t NV, size_t NP, topology T>
struct mesh {
  static_assert(NV <= 256 && NP <= 512, "too many vertices or primitives");
  mesh() = delete;
  void set_vertex(uint i, V vertex_data);
  template <class Q = P> void set_primitive(uint i, __undeduced<Q> primitive);
  void set_index(uint i, uchar index);
  void set_primitive_count(uint count);
};

enum class vertex_index { first, second, third };

template <class T>
struct vertex_value {
  T get(vertex_index i) const;
};

struct os_log {
  template <class... Values>
  void log_info(const __constant char* format, Values...) const __constant {}
};

__constant os_log os_log_default = {};

}  // namespace metal
