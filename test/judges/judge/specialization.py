"""The values that a pipeline gives to kept overrides."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass, field

from .workload import Dispatch

Scalar = bool | int | float | str
"""A string has WGSL's suffix for a type that is not 32 bits wide."""

SUFFIX_CODES = {"li": "q", "lu": "Q", "lf": "d", "h": "e"}


@dataclass
class Specialized(Dispatch):
    constants: Mapping[int, bytes] = field(default_factory=dict)  # By id.


def constants(step: Dispatch) -> Mapping[int, bytes]:
    return step.constants if isinstance(step, Specialized) else {}


def scalar_bytes(value: Scalar) -> bytes:
    if not isinstance(value, str):
        return struct.pack("<f" if isinstance(value, float) else "<i" if value < 0 else "<I", value)
    suffix = next(suffix for suffix in SUFFIX_CODES if value.endswith(suffix))
    code, number = SUFFIX_CODES[suffix], value.removesuffix(suffix)
    return struct.pack(f"<{code}", int(number, 0) if code in "qQ" else float(number))
