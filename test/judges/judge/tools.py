"""Finding and calling the installed judges."""

import os
import pickle
import select
import signal
import struct
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

SCRIPTS = Path(__file__).resolve().parent.parent
REPOSITORY = SCRIPTS.parent.parent
HOME = Path(os.environ["WGSLC_JUDGES"])
CHUNK_LENGTH = struct.Struct("<I")


class Failure(Exception):
    """A case did not pass; the text says why."""


class BeyondFxc(Failure):
    """A valid shader that has no form for FXC, which is no fault."""

    PREFIX = "beyond FXC: "

    def __str__(self) -> str:
        return self.PREFIX + super().__str__()

    @classmethod
    def explains(cls, failure: str | None) -> bool:
        return bool(failure and failure.startswith(cls.PREFIX))


def capture(*command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*map(str, command)], capture_output=True, text=True, errors="replace", check=False
    )


def first_error(messages: str) -> str:
    lines = messages.strip().splitlines() or [""]
    return next((line for line in lines if "error" in line.lower()), lines[0])[:200]


def tool(name: str, *arguments: object) -> str:
    """Returns what an installed tool prints, and fails if it refuses."""
    done = capture(HOME / "bin" / name, *arguments)
    if done.returncode:
        raise Failure(f"{name}: {first_error(done.stderr + done.stdout)}")
    return done.stdout


def chunk(data: bytes) -> bytes:
    return CHUNK_LENGTH.pack(len(data)) + data


class Server:
    """A process that is slow to start and may crash or hang, so it is kept alive, and apart.

    It reads chunks (a length, then that many bytes) and answers each request with one.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[object],
        environment: Mapping[str, object],
        folder: Path | None = None,
    ) -> None:
        self.name = name
        self.command = [*map(str, command)]
        self.environment = os.environ | {key: str(value) for key, value in environment.items()}
        self.folder = folder
        self.process: subprocess.Popen[bytes] | None = None

    def ask(self, *request: bytes, seconds: float) -> bytes:
        process = self.process = self.process or subprocess.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Wine's services would keep our caller's pipe open.
            cwd=self.folder,
            env=self.environment,
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(b"".join(map(chunk, request)))
            process.stdin.flush()
            answers = process.stdout.fileno()
            (length,) = CHUNK_LENGTH.unpack(read_exactly(answers, CHUNK_LENGTH.size, seconds))
            return read_exactly(answers, length, seconds)
        except (OSError, EOFError) as error:
            process.kill()
            reason = "it ran out of CPU time" if process.wait() == -signal.SIGPROF else error
            self.process = None
            raise Failure(f"{self.name} gave no verdict: {reason}") from error


def serve(respond: Callable[[Any], object]) -> None:
    """The other end of a `Server`, for pickled requests. An exception is answered with its text."""
    # Answers get a descriptor of their own, which nothing that a library prints can reach.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    while header := sys.stdin.buffer.read(CHUNK_LENGTH.size):
        request = pickle.loads(sys.stdin.buffer.read(*CHUNK_LENGTH.unpack(header)))
        try:
            answer = respond(request)
        except Exception as error:
            answer = str(error) if isinstance(error, Failure) else repr(error)
        answers.write(chunk(pickle.dumps(answer)))
        answers.flush()


def read_exactly(descriptor: int, size: int, seconds: float | None) -> bytes:
    data = bytearray()
    while len(data) < size:
        if not select.select([descriptor], [], [], seconds)[0]:
            raise TimeoutError(f"no answer in {seconds} s")
        part = os.read(descriptor, size - len(data))
        if not part:
            raise EOFError("it crashed")
        data += part
    return bytes(data)
