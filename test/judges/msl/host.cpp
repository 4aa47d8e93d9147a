// Runs kernels from the library named on the command line. Each line of input is one dispatch:
//
//   symbol  groups.xyz  size.xyz  cooperative  buffer-count  slot...
//
// The buffers are the files `symbol.slot`, which are rewritten, and errors go to `symbol.log`.
// Each dispatch runs in a child process, and is answered with a line that gives its wait status.
//
// Only one invocation runs at a time, each until it ends or waits for others. That makes a run
// repeatable, and a missing barrier plain: the first invocation runs as far ahead as it can.

#include <dlfcn.h>
#include <execinfo.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "include/host.h"

namespace {

constexpr int dirty_byte = 0xa5;
constexpr rlim_t cpu_seconds = 20;

using Kernel = void (*)(const __invocation*);

enum class State { ready, at_barrier, at_exchange, finished };

// An invocation with a thread of its own, which serves only as a stack.
struct Lane {
  State state = State::ready;
  sem_t turn;
  std::thread thread;
  std::vector<void*> call_path;
  const void* value = nullptr;
  size_t value_size = 0;
  __lanes* result = nullptr;
};

thread_local Lane* this_lane;
sem_t scheduler_turn;
std::map<unsigned, void*> threadgroup_memory;

[[noreturn]] void fail(const char* message) {
  std::fprintf(stderr, "runtime error: %s\n", message);
  _exit(1);
}

// Exactly `size` bytes, so that the address sanitizer sees the smallest overrun.
char* allocate(size_t size) {
  void* memory;
  if (posix_memalign(&memory, 64, size)) fail("out of memory");
  return static_cast<char*>(std::memset(memory, dirty_byte, size));
}

void wait_in(State state) {
  this_lane->state = state;
  sem_post(&scheduler_turn);
  sem_wait(&this_lane->turn);
}

// Completes the call that comes first in the program, for the lanes of a SIMD-group that are at
// it. Unoptimised code keeps the source's order, so lanes rejoin after a branch.
bool exchange(std::deque<Lane>& lanes, size_t first) {
  const size_t count = std::min<size_t>(__simd_width, lanes.size() - first);
  const std::vector<void*>* earliest = nullptr;
  for (size_t i = 0; i < count; ++i) {
    const Lane& lane = lanes[first + i];
    if (lane.state == State::at_exchange && (!earliest || lane.call_path < *earliest))
      earliest = &lane.call_path;
  }
  if (!earliest) return false;
  __lanes shared{};
  for (size_t i = 0; i < count; ++i) {
    const Lane& lane = lanes[first + i];
    if (lane.state != State::at_exchange || lane.call_path != *earliest) continue;
    shared.active |= 1u << i;
    std::memcpy(shared.values[i], lane.value, lane.value_size);
  }
  for (shared.self = 0; shared.self < count; ++shared.self) {
    if (!(shared.active >> shared.self & 1)) continue;
    *lanes[first + shared.self].result = shared;
    lanes[first + shared.self].state = State::ready;
  }
  return true;
}

// Makes some waiting lanes ready; false once all have finished.
bool release(std::deque<Lane>& lanes) {
  bool exchanged = false;
  for (size_t first = 0; first < lanes.size(); first += __simd_width) exchanged |= exchange(lanes, first);
  if (exchanged) return true;
  const size_t finished = std::ranges::count(lanes, State::finished, &Lane::state);
  if (finished == lanes.size()) return false;
  if (finished) fail("some invocations ended without reaching a barrier");
  for (Lane& lane : lanes) lane.state = State::ready;
  return true;
}

void run_cooperatively(Kernel kernel, const std::vector<__invocation>& invocations) {
  std::deque<Lane> lanes(invocations.size());
  sem_init(&scheduler_turn, 0, 0);
  for (size_t i = 0; i < lanes.size(); ++i) {
    sem_init(&lanes[i].turn, 0, 0);
    lanes[i].thread = std::thread([&, i] {
      this_lane = &lanes[i];
      sem_wait(&this_lane->turn);
      kernel(&invocations[i]);
      this_lane->state = State::finished;
      sem_post(&scheduler_turn);
    });
  }
  do {
    for (Lane& lane : lanes) {
      if (lane.state != State::ready) continue;
      sem_post(&lane.turn);
      sem_wait(&scheduler_turn);
    }
  } while (release(lanes));
  for (Lane& lane : lanes) lane.thread.join();
}

void unflatten(unsigned index, const unsigned (&size)[3], unsigned (&position)[3]) {
  position[0] = index % size[0];
  position[1] = index / size[0] % size[1];
  position[2] = index / size[0] / size[1];
}

void run_group(Kernel kernel, const __invocation& group, bool cooperative) {
  std::vector<__invocation> invocations(group.size[0] * group.size[1] * group.size[2], group);
  for (unsigned i = 0; i < invocations.size(); ++i) {
    invocations[i].index = i;
    unflatten(i, group.size, invocations[i].position);
  }
  if (cooperative) {
    run_cooperatively(kernel, invocations);
  } else {
    for (const __invocation& invocation : invocations) kernel(&invocation);
  }
  for (auto [id, memory] : threadgroup_memory) std::free(memory);
  threadgroup_memory.clear();
}

struct Dispatch {
  std::string symbol;
  __invocation grid{};
  bool cooperative;
  std::vector<unsigned> slots;

  bool read(std::istream& input) {
    size_t count = 0;
    input >> symbol;
    for (unsigned& extent : grid.groups) input >> extent;
    for (unsigned& extent : grid.size) input >> extent;
    input >> cooperative >> count;
    slots.resize(count);
    for (unsigned& slot : slots) input >> slot;
    return bool(input);
  }

  std::string file(unsigned slot) const { return symbol + "." + std::to_string(slot); }

  void run(Kernel kernel) {
    size_t sizes[__buffer_slots];
    for (unsigned slot : slots) {
      sizes[slot] = std::filesystem::file_size(file(slot));
      char* buffer = allocate(sizes[slot]);
      std::ifstream(file(slot), std::ios::binary).read(buffer, sizes[slot]);
      grid.buffers[slot] = buffer;
    }
    for (unsigned i = 0; i < grid.groups[0] * grid.groups[1] * grid.groups[2]; ++i) {
      unflatten(i, grid.groups, grid.group);
      run_group(kernel, grid, cooperative);
    }
    for (unsigned slot : slots) {
      // Truncating the file first would make some file systems flush it.
      std::ofstream output(file(slot), std::ios::binary | std::ios::in);
      output.write(static_cast<char*>(grid.buffers[slot]), sizes[slot]);
    }
  }
};

}  // namespace

extern "C" {

const char* __asan_default_options() { return "detect_leaks=0:symbolize=0"; }

void __host_report(__undefined_behaviour what) {
  switch (what) {
    case __index_out_of_range: fail("an index is out of range");
    case __bit_field_out_of_range: fail("a bit field reaches past its integer");
    case __bit_field_starts_past_end: fail("an empty bit field past the last bit can hang the GPU");
    case __clamp_bounds_reversed: fail("clamp's low bound is above its high bound");
    case __texel_out_of_range: fail("a texel is outside its texture");
    case __misused_query: fail("an intersection query has an invalid ray, or a call that its state forbids");
  }
  std::abort();
}

void* __host_threadgroup_memory(unsigned id, unsigned long size) {
  void*& memory = threadgroup_memory[id];
  if (!memory) memory = allocate(size);
  return memory;
}

void __host_barrier() {
  if (this_lane) wait_in(State::at_barrier);
}

void __host_exchange(const void* value, unsigned long size, __lanes* lanes) {
  void* frames[64];
  const int depth = backtrace(frames, std::size(frames));
  this_lane->call_path.assign(std::reverse_iterator(frames + depth), std::reverse_iterator(frames + 0));
  this_lane->value = value;
  this_lane->value_size = size;
  this_lane->result = lanes;
  wait_in(State::at_exchange);
}
}

int main(int, char** arguments) {
  void* library = dlopen(arguments[1], RTLD_LAZY);
  if (!library) fail(dlerror());
  for (Dispatch dispatch; dispatch.read(std::cin);) {
    const auto kernel = reinterpret_cast<Kernel>(dlsym(library, dispatch.symbol.c_str()));
    if (!kernel) fail(dlerror());
    const pid_t child = fork();
    if (child < 0) fail("cannot fork");
    if (child == 0) {
      if (!std::freopen((dispatch.symbol + ".log").c_str(), "w", stderr)) _exit(1);
      std::setbuf(stderr, nullptr);
      const rlimit limit{cpu_seconds, cpu_seconds + 1};
      setrlimit(RLIMIT_CPU, &limit);
      dispatch.run(kernel);
      _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    std::cout << status << std::endl;
  }
}
