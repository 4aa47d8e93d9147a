"""Running workloads on Mesa, in a process of its own so that a crash or hang fails one case."""

import importlib
import os
import pickle
import sys
from functools import cache
from typing import Any

from .tools import HOME, SCRIPTS, Failure, Server, serve
from .workload import Contents, Workload

LANE_BITS = 32


def run(api: str, workload: Workload, subgroup_size: int = 8) -> Contents:
    """`api` is vulkan, for lavapipe, or opengl, for llvmpipe."""
    reply = server(api, subgroup_size).ask(pickle.dumps(workload), seconds=60)
    answer: Contents | str = pickle.loads(reply)
    if isinstance(answer, str):
        raise Failure(f"{api}: {answer}")
    return answer


@cache
def server(api: str, subgroup_size: int) -> Server:
    lavapipe = next(HOME.glob("share/vulkan/icd.d/lvp_icd*.json"))
    environment = {
        "PYTHONPATH": SCRIPTS,
        "VK_ICD_FILENAMES": os.environ.get("VK_ICD_FILENAMES", lavapipe),
        "LP_NATIVE_VECTOR_WIDTH": subgroup_size * LANE_BITS,
        "MESA_SHADER_CACHE_DISABLE": "true",
        # Dirty heap memory makes a missing zero-initialisation visible.
        "MALLOC_PERTURB_": 90,
    }
    if api == "opengl":
        environment |= {
            "PYOPENGL_PLATFORM": "egl",
            "LD_LIBRARY_PATH": HOME / "lib",
            "__EGL_VENDOR_LIBRARY_DIRS": HOME / "share/glvnd/egl_vendor.d",
        }
    return Server(api, [sys.executable, "-m", __name__, api], environment)


@cache
def device(api: str) -> Any:
    return importlib.import_module(f".{api}_device", __package__).Device()


if __name__ == "__main__":
    serve(lambda workload: device(sys.argv[1]).run(workload))
