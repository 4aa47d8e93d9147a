// What a kernel and host.cpp know of each other. Compiles as C++ and as C++ for OpenCL.

enum { __simd_width = 32, __buffer_slots = 31 };

struct __invocation {
  unsigned group[3], groups[3], position[3], size[3];
  unsigned index;
  void* buffers[__buffer_slots];
};

// What each active lane of a SIMD-group passed to the same call.
struct __lanes {
  unsigned active, self;
  alignas(16) unsigned char values[__simd_width][16];
};

enum __undefined_behaviour {
  __index_out_of_range,
  __bit_field_out_of_range,
  __bit_field_starts_past_end,
  __clamp_bounds_reversed,
  __texel_out_of_range,
  __misused_query,
};

extern "C" {
[[noreturn]] void __host_report(__undefined_behaviour what);
void* __host_threadgroup_memory(unsigned id, unsigned long size);
void __host_barrier();
void __host_exchange(const void* value, unsigned long size, __lanes* lanes);
}
