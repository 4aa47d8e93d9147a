"""Each refusal sits beside the nearest valid shader, so it is the change that is refused."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from msl.check import diagnose

HEADER = "#include <metal_stdlib>\nusing namespace metal;\n"
CHECK_MSL = Path(__file__).parents[2] / "check-msl"


class JudgeTest(unittest.TestCase):
    def contrast(self, template: str, right: str, wrong: dict[str, str]) -> None:
        """`$` in the template is accepted as `right`, and refused as each key with its message."""
        self.assertIsNone(diagnose(HEADER + template.replace("$", right)))
        for text, message in wrong.items():
            with self.subTest(text):
                self.assertIn(message, diagnose(HEADER + template.replace("$", text)) or "accepted")


class FunctionConstants(JudgeTest):
    def test_each_is_a_number_with_an_index_of_its_own(self) -> None:
        self.contrast(
            "struct S { int x; }; constant int a [[function_constant(0)]]; constant $;",
            "half b [[function_constant(65535)]]",
            {
                "half b [[function_constant(0)]]": "used twice",
                "half b [[function_constant(65536)]]": "past the last slot",
                "half b [[function_constant(1)]] = 1": "cannot have an initialiser",
                "S b [[function_constant(1)]]": "cannot have the type",
            },
        )

    def test_only_a_function_constant_may_be_undefined(self) -> None:
        template = "constant int a $; constant int b = is_function_constant_defined(a) ? a : 1;"
        self.contrast(template, "[[function_constant(3)]]", {"= 2": "undeclared identifier"})


class Extensions(JudgeTest):
    def test_a_mesh_has_whole_vertices_within_the_limits(self) -> None:
        self.contrast(
            "struct V { float4 p [[position]]; }; struct U { float4 p [[user(a)]]; };"
            "[[mesh]] void f(mesh<$, topology::point> m) { m.set_primitive_count(0); }",
            "V, void, 256, 512",
            {"U, void, 256, 512": "position", "V, void, 257, 512": "error"},
        )

    def test_a_query_has_barycentrics_only_with_triangle_data(self) -> None:
        self.contrast(
            "using namespace raytracing; float2 f(thread intersection_query<$>& q) {"
            "return q.get_committed_triangle_barycentric_coord(); }",
            "instancing, triangle_data",
            {"instancing": "error"},
        )

    def test_a_matrix_loads_its_own_components(self) -> None:
        self.contrast(
            "void f(thread simdgroup_float8x8& m, const device $* p) { simdgroup_load(m, p); }",
            "float",
            {"half": "no matching function"},
        )

    def test_only_a_fragment_reads_a_target(self) -> None:
        self.contrast(
            "$ void f(float4 c [[color(0)]]) {}", "fragment", {"vertex": "color", "kernel": "color"}
        )


class Directives(JudgeTest):
    def test_a_file_name_holds_no_comment(self) -> None:
        template = '#line 7 "https://a/*b"\nint f() { return $; }'
        self.contrast(template, "1", {"x": "undeclared identifier"})


class AddressSpaces(JudgeTest):
    def test_a_pointer_keeps_its_space(self) -> None:
        spaces = ["constant", "device", "thread", "threadgroup"]
        for space in spaces:
            others = {other: "no matching function" for other in spaces if other != space}
            self.contrast(
                f"void f(const $ int* p) {{}} void g({space} int* p) {{ f(p); }}", space, others
            )

    def test_constant_memory_is_read_only(self) -> None:
        self.contrast("void f($ float4& v) { v[0] = 1; }", "device", {"constant": "error"})
        self.contrast("void f($ float4& v) { v.xy = 1; }", "device", {"constant": "error"})

    def test_overloads_may_differ_in_space_alone(self) -> None:
        self.contrast(
            "int f(const device int& x) { return x; } int f(const $ int& x) { return x; }"
            "int g(constant int& x, device int& y) { return f(x) + f(y); }",
            "constant",
            {"device": "redefinition", "thread": "no matching function"},
        )

    def test_a_plain_method_takes_thread_objects(self) -> None:
        template = (
            "struct S { int x; int get() const { return x; } }; int f($ S& s) { return s.get(); }"
        )
        self.contrast(template, "thread", {"device": "error"})

    def test_a_pointer_needs_a_space(self) -> None:
        missing = {"": "needs an address space", "const": "needs an address space"}
        for template in (
            "void f($ int* p) {}",
            "struct S { int x; }; void f($ S& s) {}",
            "struct S { $ array<float2, 2>* p; };",
            "void f() { int x; $ int* const p = &x; }",
            "void f(thread int* p) { reinterpret_cast<$ uint*>(p); }",
            "template <typename T> void f($ T& x) {}",
        ):
            self.contrast(template, "thread", missing)

    def test_a_product_is_no_pointer(self) -> None:
        source = "struct S { int x; }; int f(int y) { int S = 2; return (S * y) & y; }"
        self.assertIsNone(diagnose(HEADER + source))

    def test_a_parameter_may_be_named_like_a_type(self) -> None:
        source = "void f(thread float2x2& matrix) { matrix *= 2.0f; }"
        self.assertIsNone(diagnose(HEADER + source))

    def test_a_temporary_has_elements(self) -> None:
        template = (
            "float f(float2x2 m, uint i) { return transpose(m)[i].x + array<float, 1>{}[$]; }"
        )
        self.contrast(template, "i", {"m": "error"})

    def test_variables(self) -> None:
        self.contrast("$ int x = 1;", "constant", {"": "program-scope", "device": "program-scope"})
        self.contrast("constant float2 x = float2($);", "1.0f", {"sin(1.0f)": "global constructor"})
        self.contrast(
            "$ void f() { threadgroup int x[2]; x[0] = 1; }", "kernel", {"": "only a kernel"}
        )

    def test_a_component_has_no_address(self) -> None:
        wrong = {"v.x": "error", "v[1]": "error"}
        self.contrast("void f(float2 v, float s) { thread float* p = &$; }", "s", wrong)

    def test_a_conditional_may_mix_spaces(self) -> None:
        template = "float2 f(device float2& d, float2 v, bool c) { return c ? d : c ? v : $; }"
        self.contrast(template, "float2(0)", {"float3(0)": "incompatible operand"})


class Library(JudgeTest):
    def test_sampling(self) -> None:
        wrong = ["float3(0), 1u", "float2(0)", "int2(0), 1u", "float2(0), 1u, level(0), int3(0)"]
        wrong += ["float2(0), 1u, gradient3d(0, 0)", "float2(0), 1u, 2.0f"]
        self.contrast(
            "float4 f(texture2d_array<float> t, sampler s) { return t.sample(s, $); }",
            "float2(0), 1u, level(0), int2(1)",
            dict.fromkeys(wrong, "'sample'"),
        )

    def test_reading_and_writing(self) -> None:
        self.contrast("void f(texture2d<int> t) { t.read($); }", "uint2(0)", {"int2(0)": "'read'"})
        self.contrast("void f(texture1d<int> t, uint n) { t.read(n, $); }", "0u", {"n": "'read'"})
        write = "void f(texture2d<int, access::write> t) { t.write($, uint2(0)); }"
        self.contrast(write, "int4(0)", {"float4(0)": "'write'"})
        access = """void f(texture2d<int, access::$> t) {
            int4 texel = t.read(uint2(0)); t.fence(); t.write(texel, uint2(0)); t.fence(); }"""
        self.contrast(access, "read_write", {"read": "write access", "write": "cannot read"})

    def test_texture_kinds_have_their_own_functions(self) -> None:
        compare = "float f($<float> t, sampler s) { return t.sample_compare(s, float2(0), 0.5f); }"
        self.contrast(compare, "depth2d", {"texture2d": "no member", "depthcube": "no matching"})

    def test_atomics(self) -> None:
        add = "void f($* a) { atomic_fetch_add_explicit(a, 1, memory_order_relaxed); }"
        wrong = ["thread atomic_int", "device int", "device atomic_ulong", "constant atomic_int"]
        self.contrast(add, "threadgroup atomic_int", dict.fromkeys(wrong, "no matching"))
        wide = (
            "void f($* a, constant ulong& x) { atomic_max_explicit(a, x, memory_order_relaxed); }"
        )
        wrong = ["threadgroup atomic_ulong", "device atomic_uint"]
        self.contrast(wide, "device atomic_ulong", dict.fromkeys(wrong, "no matching"))

    def test_group_functions(self) -> None:
        wrong = ["simd_and(1.0f)", "simd_sum(true)", "quad_broadcast(1ul, 0)", "simd_shuffle(1)"]
        self.contrast("void f() { $; }", "simd_and(uint2(1))", dict.fromkeys(wrong, "no matching"))

    def test_vectors_and_overloads(self) -> None:
        wrong = ["min(1, 2u)", "float4(float2(0), 1)", "float2(0).z", "float2(0) + int2(0)"]
        wrong += ["float2(0) % 2", "as_type<uint>(half(0))", "dot(int2(0), int2(0))", "sign(1)"]
        wrong += ["float3x3(1) * packed_float3(0)", "float2(0).xx = 1"]
        right = "float3x3(1) * (packed_float3(0) + float3(1)).bgr"
        self.contrast("void f() { $; }", right, dict.fromkeys(wrong, "error"))

    def test_names(self) -> None:
        for free in ("global", "local", "read_only", "pipe"):
            self.contrast("void f() { int $ = 1; }", free, {})
        self.contrast("void f() { int $ = 1; }", "x", {"kernel": "error", "M_PI_F": "error"})
        self.contrast("kernel void $() {}", "main_", {"main": "main"})

    def test_what_metal_leaves_out_of_the_language(self) -> None:
        wrong = {"double x;": "double", "a: goto a;": "goto", "auto g = [] {};": "lambdas"}
        wrong |= {"if constexpr (true) {}": "C++17", "static int x;": "static"}
        self.contrast("void f() { $ }", "float x;", wrong)


class Attributes(JudgeTest):
    def test_spelling(self) -> None:
        wrong = {"bufer(0)": "unknown", "buffer": "cannot take", "buffer(31)": "last slot"}
        self.contrast("kernel void f(device int* p [[$]]) {}", "buffer(30)", wrong)

    def test_through_a_macro(self) -> None:
        template = "#define AT [[$]]\nstruct S { float4 p AT; };"
        self.contrast(template, "position", {"positon": "shader.metal:4: error: unknown"})

    def test_stage(self) -> None:
        wrong = dict.fromkeys(["kernel", "fragment", ""], "cannot stand")
        self.contrast("$ void f(uint i [[vertex_id]]) {}", "vertex", wrong)
        self.contrast("void f() { int x $; }", "", {"[[buffer(0)]]": "cannot stand here"})

    def test_space_and_type(self) -> None:
        self.contrast(
            "kernel void f($) {}",
            "threadgroup int& x [[threadgroup(0)]]",
            {
                "threadgroup int& x [[buffer(0)]]": "on threadgroup memory",
                "device int& x [[threadgroup(0)]]": "on device memory",
                "thread int& x [[buffer(0)]]": "memory only",
                "int x [[buffer(0)]]": "pointer or a reference",
                "sampler x [[texture(0)]]": "type",
                "int3 x [[thread_position_in_grid]]": "type",
                "uint x": "needs an attribute",
                "uint3 x [[thread_position_in_grid]], uint y [[threads_per_grid]]": "components",
            },
        )

    def test_duplicate_slots(self) -> None:
        buffers = "kernel void f(device int* a [[buffer(0)]], constant int& b [[buffer($)]]) {}"
        self.contrast(buffers, "1", {"0": "twice"})
        outputs = (
            "struct S { float4 a [[color(0)]]; float4 b [[$]]; }; fragment S f() { return {}; }"
        )
        self.contrast(
            outputs, "color(0), index(1)", {"color(0)": "twice", "color(0), index(0)": "twice"}
        )

    def test_stage_interfaces(self) -> None:
        self.contrast(
            "struct S { float4 a [[user(a)]]; $; }; vertex S f() { return {}; }",
            "float4 p [[position, invariant]]",
            {
                "float4 p": "needs a [[position]]",
                "float3 p [[position]]": "type",
                "float4 p [[position]]; float4 c [[color(0)]]": "vertex output",
                "float4 p [[position]]; float b [[user(a)]]": "twice",
            },
        )
        inputs = "struct S { float4 a $; }; vertex void f(S s [[stage_in]]) {}"
        self.contrast(
            inputs, "[[attribute(0)]]", {"": "needs an attribute", "[[user(a)]]": "vertex input"}
        )


class Hazards(JudgeTest):
    def test_names_that_the_headers_keep(self) -> None:
        kept = ["quad", "complex", "ullong", "float16", "packed_int8", "vector_float4", "is_enum"]
        template = "struct S { int x; }; constant int $ = 1; int f() { return $; }"
        self.contrast(template, "quad_", dict.fromkeys(kept, "error"))

    def test_a_return_in_a_switch_is_conditional(self) -> None:
        self.contrast(
            "void f(uint n, uint zero) { switch (n) { case 1: { $ } default: { break; } } }",
            "if (zero == 0u) { return; } break;",
            dict.fromkeys(["return;", "n++; { return; }"], "can crash"),
        )

    def test_a_shifted_product_is_not_divided(self) -> None:
        template = """uint f(uint n, uint zero) {
            const uint square = n * n; const uint high = square >> 16u; return $; }"""
        wrong = ["high % 3u", "((n * 77u) >> 20u) / n", "(square >> 16u) % 7u"]
        right = "(high + zero) % 3u + high % 8u + (n >> 16u) % 3u"
        self.contrast(template, right, dict.fromkeys(wrong, "miscompiles"))

    def test_a_write_stands_between_fences(self) -> None:
        write = "t.write(int4(0), uint2(0));"
        self.contrast(
            "void f(texture2d<int, access::read_write> t) { $ }",
            f"t.fence(); {write} t.fence();",
            dict.fromkeys([f"{write} t.fence();", f"t.fence(); {write}"], "needs a fence"),
        )

    def test_a_threadgroup_matrix_needs_version_3(self) -> None:
        kernel = "struct S { array<float2x2, 2> m; }; kernel void f() { threadgroup S s; }"
        old, new = (f"// Metal Shading Language {it}\n{HEADER}{kernel}" for it in ("2.4", "3.0"))
        self.assertIn("no constructor", diagnose(old) or "accepted")
        self.assertIsNone(diagnose(old.replace("float2x2", "float4")))
        self.assertIsNone(diagnose(new))


class CommandLine(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / 'a "quoted" name.metal'

    def check(self, path: str = os.environ["PATH"]) -> subprocess.CompletedProcess[str]:
        environment = {**os.environ, "PATH": path}
        return subprocess.run(
            [CHECK_MSL, self.file], env=environment, capture_output=True, text=True
        )

    def test_the_verdict_follows_the_contents(self) -> None:
        self.assertEqual(self.check().returncode, 2)
        for source, status in (
            (HEADER, 0),
            (HEADER, 0),
            ("", 1),
            (HEADER + "void f() { g(); }", 1),
        ):
            self.file.write_text(source)
            self.assertEqual(self.check().returncode, status)
        self.assertIn(f"{self.file}:3:", self.check().stderr)

    def test_apples_compiler_decides_where_it_exists(self) -> None:
        self.file.write_text(HEADER)
        mock = self.folder / "xcrun"
        mock.write_text('#!/bin/sh\n[ "$2" = --version ] || { echo "error: mock"; exit 1; }\n')
        mock.chmod(0o755)
        done = self.check(f"{self.folder}:{os.environ['PATH']}")
        self.assertEqual((done.returncode, done.stderr), (1, "error: mock\n"))
