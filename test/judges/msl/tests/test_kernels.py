"""Kernels compute the right values, and the faults that the judge exists for are reported."""

import struct
import unittest
from dataclasses import replace

from msl.kernels import Dispatch, Outcome, run


def words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)


def kernel(body: str, data: bytes, more: str = "", threads: int = 1, groups: int = 1) -> Dispatch:
    source = f"""#include <metal_stdlib>
        using namespace metal;
        struct Shared {{ uint values[4]; atomic_uint total; }};
        kernel void f(device uint* data [[buffer(2)]], uint i [[thread_position_in_grid]]{more}) {{
            {body}
        }}"""
    return Dispatch(source, (groups, 1, 1), (threads, 1, 1), {2: data}, immediates=words(77))


class Values(unittest.TestCase):
    def expect(self, dispatch: Dispatch, *values: int) -> None:
        self.assertEqual(run([dispatch]), [Outcome({2: words(*values)})])

    def test_every_invocation_runs(self) -> None:
        self.expect(kernel("data[i] += i;", words(*[1] * 6), threads=3, groups=2), *range(1, 7))

    def test_sizes_and_immediates(self) -> None:
        more = ", constant uint* sizes [[buffer(30)]], constant uint& immediate [[buffer(29)]]"
        self.expect(
            kernel("data[0] = sizes[2]; data[1] = immediate;", words(0, 0, 0), more), 12, 77, 0
        )

    def test_function_constants_take_the_hosts_values_or_their_defaults(self) -> None:
        constants = """constant float gain [[function_constant(7)]];
            constant bool flag [[function_constant(65535)]];
            constant float chosen = is_function_constant_defined(gain) ? gain : 2.0f;
            kernel"""
        plain = kernel("data[0] = chosen * 4; data[1] = flag;", words(9, 9))
        plain.source = plain.source.replace("kernel", constants)
        self.expect(replace(plain, constants={65535: words(0)}), 8, 0)
        self.expect(replace(plain, constants={65535: words(1), 7: struct.pack("<f", 0.75)}), 3, 1)

    def test_an_argument_buffer_points_to_buffers_and_has_their_sizes(self) -> None:
        more = ", constant Entry* array [[buffer(5)]], constant uint* sizes [[buffer(30)]]"
        dispatch = kernel("*array[1].resource = sizes[sizes[5]];", words(0, 0, 0), more)
        entry = "struct Entry { device uint* resource; }; kernel"
        dispatch.source = dispatch.source.replace("kernel", entry)
        dispatch.buffers, dispatch.arrays = {2: words(0, 0, 0), 3: words(0)}, {5: [2, 3]}
        self.assertEqual(run([dispatch]), [Outcome({2: words(0, 0, 0), 3: words(12)})])

    def test_a_barrier_shares_threadgroup_memory(self) -> None:
        body = """shared.values[i % 4] = i;
            threadgroup_barrier(mem_flags::mem_threadgroup);
            data[i] = shared.values[3 - i % 4];"""
        argument = ", threadgroup Shared& shared [[threadgroup(0)]]"
        for start, more in (("", argument), ("threadgroup Shared shared;", "")):
            self.expect(kernel(start + body, bytes(32), more, 4, 2), 3, 2, 1, 0, 7, 6, 5, 4)

    def test_memory_starts_dirty(self) -> None:
        body = "threadgroup uint shared; uint own; data[i] = shared; shared = 0; data[2] = own;"
        self.expect(kernel(body, bytes(12), groups=2), 0xA5A5A5A5, 0xA5A5A5A5, 0xAAAAAAAA)

    def test_simd_groups_split_and_rejoin(self) -> None:
        body = """uint x = 0;
            if (i % 2) x = simd_sum(i);
            data[i] = x + 100 * simd_prefix_exclusive_sum(1u) + 1000 * quad_shuffle_xor(i, 1);"""
        self.expect(kernel(body, bytes(16), threads=4), 1000, 104, 3200, 2304)

    def test_library_functions(self) -> None:
        expressions = {
            "as_type<uint>(half2(sqrt(2.0h), 1.0h / 3.0h))": 0x35553DA8,
            "as_type<uint>(fract(-0x1p-30f))": 0x3F7FFFFF,
            "rint(2.5f) + 10 * round(2.5f)": 32,
            "extract_bits(-16, 3u, 2u)": 0xFFFFFFFE,
            "insert_bits(0xFFu, 0u, 2u, 3u)": 0xE3,
            "clz(0u) + ctz(int2(8)).y": 35,
            "pack_float_to_snorm4x8(float4(-2, 0, 0.5f, 1))": 0x7F400081,
            "determinant(float3x3(2, 0, 1, 1, 3, 2, 1, 1, 2))": 6,
            "(float2x3(1, 2, 3, 4, 5, 6) * float2(1, 10)).z": 63,
            "uint(precise::clamp(NAN, 3.0f, 9.0f))": 3,
            "simd_vote::vote_t(simd_ballot(true)) >> 32": 0xFFFFFFFF,
            "sizeof(packed_half3) + 100 * sizeof(float3x3)": 4806,
        }
        body = "".join(f"data[{index}] = {text};" for index, text in enumerate(expressions))
        self.expect(kernel(body, bytes(4 * len(expressions))), *expressions.values())


class Faults(unittest.TestCase):
    def test_each_fault_stays_with_its_kernel(self) -> None:
        faults = {
            "data[2] = 0;": "heap-buffer-overflow",
            "data[0] = int(data[0]) + 1;": "signed integer overflow",
            "data[0] = (int2(data[0]) * 2).x;": "signed integer overflow",
            "data[0] /= data[1];": "division by zero",
            "data[0] = int(data[0] * 4.0f);": "outside the range",
            "array<int, 2> a{}; a[data[1] + 2] = 1;": "out of range",
            "int a[2] = {}; a[data[1] + 2] = 1;": "out of bounds",
            "float3 v = 0; v[data[1] + 3] = 1;": "out of range",
            "data[0] = extract_bits(1u, 30u, data[1] + 3);": "bit field",
            "data[0] = insert_bits(1u, 1u, 32u, data[1]);": "can hang",
            "data[0] = uint(clamp(as_type<float>(data[0]), 0.0f, 9.0f));": "outside the range",
            "if (i) threadgroup_barrier(mem_flags::mem_none);": "without reaching a barrier",
            "missing();": "undeclared identifier",
            "int* p;": "address space",
        }
        bodies = [*faults, "data[1] = 5;"]
        *failed, passed = run([kernel(body, words(0x7FFFFFFF, 0), threads=2) for body in bodies])
        for outcome, message in zip(failed, faults.values(), strict=True):
            self.assertIn(message, outcome.failure or "no failure")
        self.assertEqual(passed, Outcome({2: words(0x7FFFFFFF, 5)}))

    def test_a_buffer_must_be_bound(self) -> None:
        (outcome,) = run([kernel("", words(0), ", device int& other [[buffer(3)]]")])
        self.assertIn("nothing is at buffer(3)", outcome.failure or "")

    def test_a_texture_cannot_be_run(self) -> None:
        (outcome,) = run([kernel("", words(0), ", texture2d<float> t [[texture(0)]]")])
        self.assertIn("texture2d", outcome.unsupported or "")
