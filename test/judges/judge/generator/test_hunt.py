"""Shows that the hunt can fail, and that it excuses no more than it should."""

import unittest

from ..compilers import RELEASE_BUILD, Compiler
from .__main__ import Hunt
from .generation import Recipe, generate
from .known_faults import recognize
from .routes import DEFAULT_ROUTES, ROUTES, WRONG_VALUES, Trial, run_all
from .shrinking import code_size

TRANSPOSES = """/* test
a.data = [1.0, 2.0, 3.0, 4.0]
b.data = [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
out.expect = [1.0, 3.0, 2.0, 4.0, 0.0, 0.0]
*/
enable f16; // So that its GLSL runs on Vulkan.
@group(0) @binding(0) var<storage> a: mat2x2f;
@group(0) @binding(1) var<storage> b: mat2x3f;
@group(0) @binding(2) var<storage, read_write> out: mat3x2f;
@compute @workgroup_size(1) fn main() { out = transpose(a) * transpose(b); }
"""
EXPECTS_TOO_MUCH = """/* test
step.data = [2]
out.data = [0]
out.expect = [7]
*/
@group(0) @binding(0) var<storage> step: u32;
@group(0) @binding(1) var<storage, read_write> out: u32;
@compute @workgroup_size(1) fn main() { while out < 5 { out += step; } }
"""


class TestHunt(unittest.TestCase):
    def test_finds_and_shrinks_workgroup_memory_that_is_not_zeroed(self) -> None:
        compiler = Compiler(str(RELEASE_BUILD), "--no-workgroup-init")
        hunt = Hunt(compiler, Recipe(size=100, kinds=("workgroup",), features=()), ["spirv"])
        finding = next(found for seed in range(20) for found in hunt.run([seed]))
        self.assertIsNone(finding.known_fault)
        test = hunt.shrink(finding)
        self.assertIn("var<workgroup>", test)
        whole = generate(finding.seed, hunt.recipe).run_test()
        self.assertLess(code_size(test), code_size(whole) / 2)

    def test_no_route_accepts_or_excuses_a_wrong_value(self) -> None:
        trials = [Trial(EXPECTS_TOO_MUCH, ROUTES[name][0][0]) for name in DEFAULT_ROUTES]
        run_all(Compiler(str(RELEASE_BUILD)), trials, values_only=True)
        for trial in trials:
            with self.subTest(str(trial.route)):
                self.assertEqual(trial.failure, f"{WRONG_VALUES} in out: [0] is 6, not 7 (1 wrong)")
                self.assertIsNone(recognize(trial))

    def test_recognizes_a_fault_of_lavapipe(self) -> None:
        trial = Trial(TRANSPOSES, ROUTES["glsl"][0][0])
        run_all(Compiler(str(RELEASE_BUILD)), [trial])
        self.assertIn("transposed", recognize(trial) or "")
