"""Recognises the failures that are a judge's own fault.

Each rule asks for the symptom, and for its cause in the code that the judge was given. Where the
cause has no plain shape, it asks that an edit which changes no meaning cures the program.
"""

import re
import tempfile
from collections.abc import Callable
from dataclasses import replace

from .. import drivers, spirv
from ..compilers import DIRECT3D
from ..tools import Failure, tool
from .launches import LANES
from .routes import WRONG_VALUES, Trial

OP_TRANSPOSE, OP_MATRIX_TIMES_MATRIX = 84, 146
OP_EXT_INST, OP_CONVERT_F_TO_S, FIND_S_MSB = 12, 110, 74
UNSTRUCTURED = re.compile(r"merge block|\bconstruct\b|[Bb]ack-edge|must be structured")


def multiplies_transposes(trial: Trial, failure: str) -> bool:
    """Only in glslang's SPIR-V, since ours avoids it."""
    if trial.route.target != "glsl" or not failure.startswith("vulkan"):
        return False
    code = list(spirv.instructions(last_shader(trial)))
    transposes = {spirv.word(operands, 1) for opcode, operands in code if opcode == OP_TRANSPOSE}
    return any(
        {spirv.word(operands, 2), spirv.word(operands, 3)} <= transposes
        for opcode, operands in code
        if opcode == OP_MATRIX_TIMES_MATRIX
    )


def misplaces_a_leading_bit(trial: Trial, failure: str) -> bool:
    if trial.api != "vulkan" or not failure.startswith(WRONG_VALUES):
        return False
    code = list(spirv.instructions(last_shader(trial)))
    converted = {spirv.word(words, 1) for opcode, words in code if opcode == OP_CONVERT_F_TO_S}
    wrong = re.findall(r"is (\d+), not (\d+)", failure)
    return {int(got) - int(wanted) for got, wanted in wrong} == {1} and any(
        spirv.word(words, 3) == FIND_S_MSB and spirv.word(words, 4) in converted
        for opcode, words in code
        if opcode == OP_EXT_INST
    )


def spoils_its_own_spirv(trial: Trial, failure: str) -> bool:
    if trial.route.via != "dxc":
        return False
    if not failure.startswith(WRONG_VALUES):
        return failure == "dxc gave no verdict: it crashed"
    original = trial.test.workload.steps[0].shaders[-1].original
    before_import = failure_with(trial, original)
    return before_import is not None and failure.endswith(before_import)


def loses_a_store(trial: Trial, failure: str) -> bool:
    if trial.api != "opengl" or not failure.startswith(WRONG_VALUES):
        return False
    code = last_shader(trial)
    has_loop = bool(re.search(rb"\b(for|while) \(", code))
    return has_loop and is_cured(trial, code.replace(b" readonly buffer ", b" buffer "))


def drops_a_store_before_discard(trial: Trial, failure: str) -> bool:
    if trial.api != "opengl" or not failure.startswith(WRONG_VALUES):
        return False
    code = last_shader(trial)
    return is_cured(trial, code.replace(b" discard;", b" memoryBarrierBuffer(); discard;"))


def breaks_control_flow(trial: Trial, failure: str) -> bool:
    """What dxil-spirv is given has passed Microsoft's tools, so the structure is its own."""
    if trial.route.target not in DIRECT3D or not trial.api:
        return False
    with tempfile.NamedTemporaryFile() as module:
        module.write(last_shader(trial))
        module.flush()
        try:
            tool("spirv-val", "--target-env", "vulkan1.3", "--scalar-block-layout", module.name)
        except Failure as refusal:
            return bool(UNSTRUCTURED.search(str(refusal)))
    return False


def gives_up(_: Trial, failure: str) -> bool:
    reasons = "Failed to convert function", "ran out of CPU time"
    return failure.startswith("dxil-spirv") and any(reason in failure for reason in reasons)


def last_shader(trial: Trial) -> bytes:
    return trial.test.workload.steps[0].shaders[-1].code


def is_cured(trial: Trial, code: bytes) -> bool:
    """Whether the trial passes with this as its last shader."""
    # A failure that comes and goes is not cured.
    return code != last_shader(trial) and failure_with(trial, code) is None


def failure_with(trial: Trial, code: bytes) -> str | None:
    assert trial.api
    (step,) = trial.test.workload.steps
    edited = replace(step, shaders=[*step.shaders[:-1], replace(step.shaders[-1], code=code)])
    try:
        trial.test.check(
            drivers.run(trial.api, replace(trial.test.workload, steps=[edited]), LANES)
        )
    except Failure as failure:
        return str(failure)
    return None


RULES: dict[str, Callable[[Trial, str], bool]] = {
    "lavapipe fails on a product of two transposed matrices": multiplies_transposes,
    "lavapipe misplaces the leading bit of a converted negative float": misplaces_a_leading_bit,
    "DXC crashes on the way to SPIR-V, or writes a wrong module": spoils_its_own_spirv,
    "llvmpipe's OpenGL loses a loop's store of a value from a read-only buffer": loses_a_store,
    "Mesa's OpenGL drops a store before `discard` for one after it": drops_a_store_before_discard,
    "dxil-spirv fails to give structure to the control flow": breaks_control_flow,
    "dxil-spirv gives up on a function that Microsoft's tools accept": gives_up,
}


def recognize(trial: Trial) -> str | None:
    failure = trial.failure or ""
    return next((fault for fault, applies in RULES.items() if applies(trial, failure)), None)
