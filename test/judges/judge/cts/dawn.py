"""A Node process that hosts Dawn, and whose shader modules pass through us on their way down."""

import json
import os
import select
import socket
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..tools import CHUNK_LENGTH, HOME, SCRIPTS, Failure, chunk, first_error, read_exactly
from .module import MAGIC, Module
from .pipeline import Pipeline
from .swap import Swap

NODE_HOME = Path(os.environ["WGSLC_NODE"])
MESA_DEFAULTS = {
    "MESA_SHADER_CACHE_DIR": str(NODE_HOME / "shaders"),
    "MESA_SHADER_CACHE_MAX_SIZE": "500M",
    "LP_NATIVE_VECTOR_WIDTH": "256",
    # Shaders run once, on little data, and every core has a process of its own.
    "GALLIVM_PERF": "nopt",
    "LP_NUM_THREADS": "0",
}
POLL_SECONDS = 2
IDLE_SECONDS = 120
TIME_LIMIT = "it ran out of time"


@dataclass(frozen=True)
class Limits:
    """For one case."""

    seconds: float  # Of CPU time.
    subcases: int = 0  # Zero runs them all.


@dataclass
class Outcome:
    status: str  # pass, skip or fail
    message: str
    seconds: float = 0


class Dawn:
    """Runs the cases of a checkout of the CTS, or else our own programs. Without a `swap`, it runs
    Tint's code. The process starts when it is needed, and again after a failure."""

    def __init__(self, cts: Path | None, swap: Swap | None = None) -> None:
        self.cts, self.swap = cts, swap
        self.process: subprocess.Popen[bytes] | None = None

    def tests(self, file: str) -> list[str]:
        return list(self.ask({"tests": file}))

    def cases(self, test: str) -> list[str]:
        return list(self.ask({"cases": test}))

    def run(self, test: str, parameters: str, limits: Limits) -> Outcome:
        try:
            outcome = Outcome(
                **self.ask({"run": [test, parameters, limits.subcases]}, limits.seconds)
            )
        except Failure as failure:
            return Outcome("fail", str(failure), self.spent)
        outcome.seconds = self.spent
        return outcome

    def start(self) -> subprocess.Popen[bytes]:
        self.channel, theirs = socket.socketpair()
        self.log = tempfile.TemporaryFile()  # noqa: SIM115
        self.swapped: set[int] = set()
        environment = {
            "NODE_PATH": NODE_HOME / "node_modules",
            "VK_ICD_FILENAMES": NODE_HOME / "driver.json",
            "VK_DRIVER_FILES": NODE_HOME / "driver.json",
            "WGSLC_LAVAPIPE": HOME / "lib/libvulkan_lvp.so",
            "WGSLC_CHANNEL": theirs.fileno(),
        }
        mode = "swap" if self.swap else "keep"
        with theirs:
            return subprocess.Popen(
                ["node", SCRIPTS / "dawn/worker.js", mode, *filter(None, [self.cts])],
                stdin=subprocess.DEVNULL,
                stdout=self.log,
                stderr=self.log,
                pass_fds=[theirs.fileno()],
                env=MESA_DEFAULTS | os.environ | {key: str(it) for key, it in environment.items()},
            )

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
            self.channel.close()
            self.log.close()
            self.process = None

    def ask(self, request: object, seconds: float = float("inf")) -> Any:
        self.process = self.process or self.start()
        self.started, self.spent, self.limit = self.cpu_seconds(), 0.0, seconds
        try:
            self.send(request)
            while "answer" not in (message := self.next_message()):
                self.send(self.build(Pipeline.parse(message["begin"])))
            return message["answer"]
        except Failure:
            self.stop()
            raise
        except (OSError, EOFError) as error:
            status = self.process.wait()
            self.log.seek(0)
            lines = self.log.read().decode(errors="replace").splitlines()
            printed = first_error("\n".join(it for it in lines if not it.startswith("Warning")))
            self.stop()
            raise Failure(f"Dawn or lavapipe crashed with status {status}: {printed}") from error

    def build(self, pipeline: Pipeline) -> bool:
        """Swaps the stages that Dawn compiles for a pipeline, and says if it now has only ours."""
        waiting = {stage.kind for stage in pipeline.stages}
        while (received := self.receive()).startswith(MAGIC):
            # Dawn adds a fragment shader of its own to a pipeline that has none.
            if self.swap and (kind := Module(received).stage) in waiting:
                original, received = received, self.swap(pipeline, received)
                waiting -= {kind} if received != original else set()
            self.channel.sendall(chunk(received))
        if not waiting:
            self.swapped.add(hash(pipeline))
        # Dawn compiles nothing for a pipeline that is like one that it still has.
        return hash(pipeline) in self.swapped

    def next_message(self) -> dict[str, Any]:
        """The modules that come first are Dawn's own, as for copies, and stay as they are."""
        while (received := self.receive()).startswith(MAGIC):
            self.channel.sendall(chunk(received))
        return dict(json.loads(received))

    def send(self, message: object) -> None:
        self.channel.sendall(chunk(json.dumps(message).encode()))

    def receive(self) -> bytes:
        idle = 0
        while True:
            is_ready = select.select([self.channel], [], [], POLL_SECONDS)[0]
            spent, self.spent = self.spent, self.cpu_seconds() - self.started
            idle = idle + POLL_SECONDS if spent == self.spent else 0
            if self.spent > self.limit or idle > IDLE_SECONDS:
                raise Failure(TIME_LIMIT)
            if is_ready:
                header = read_exactly(self.channel.fileno(), CHUNK_LENGTH.size, None)
                (length,) = CHUNK_LENGTH.unpack(header)
                return read_exactly(self.channel.fileno(), length, None)

    def cpu_seconds(self) -> float:
        assert self.process
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = map(int, fields[11:13])
        return (user + system) / os.sysconf("SC_CLK_TCK")
