"""A stand-in for Apple's Metal compiler: checks MSL with clang, and runs kernels on the CPU.

docs/contributors/msl-judge.md says what it sees and what it misses. `check-msl` starts once for
each shader, so `check` and what it imports avoid the standard library's slower modules.
"""
