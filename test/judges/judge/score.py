"""Score a WGSL compiler on public test data, through its command line alone.

score validate            is each shader accepted or rejected, at the right stage?
score translate TARGET    does a real downstream tool accept each entry point's output?
score execute TARGET      does the output compute the expected values? spirv, hlsl, fxc,
                          dxil or glsl; or wgsl, whose output is then run through SPIR-V
score execute --via TOOL  the same, once the SPIR-V of wgslc, glslang or dxc has been imported
score import              does each module of SPIR-V assembly import, and then give valid SPIR-V?
"""

import argparse
import hashlib
import json
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from . import corpus, drivers, dxil, glsl, hlsl, round_trips, spirv
from .batches import judge_all
from .compilers import DIRECT3D, PEER_ARGUMENTS, SUFFIXES, Compiler, Job
from .corpus import Case
from .host_values import SLOT_FLAGS, host_blocks
from .tools import BeyondFxc, Failure
from .wgsl import EntryPoint, drafts, entry_points, uses_subgroup_matrices
from .workload import Buffer, Dispatch, Shader, Workload

DEFAULT_CORPORA = {
    "validate": ["cts-validation", "reports"],
    "translate": ["tint", "tint-proposals", "bench"],
    "execute": ["cts-execution", "reports"],
    "import": ["tint-spirv"],
}


class Scorer:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.compiler = Compiler(options.compiler, options.flags)

    def check(self, case: Case, folder: Path) -> list[Path] | None:
        if self.options.step == "import":
            round_trips.check_assembly(self.compiler, case, folder)
            return None
        for_fxc = self.options.target == "fxc"
        model = hlsl.MODELS["fxc" if for_fxc else "hlsl"]
        if self.options.target == "hlsl" and uses_subgroup_matrices(case["wgsl"]):
            model = hlsl.MATRIX_MODEL
        job = Job(
            folder / "case.wgsl",
            "hlsl" if for_fxc else self.options.target,
            overrides=case.get("overrides") or {},
            glsl_version=self.options.glsl_version or case.get("glsl_version") or "310es",
            shader_model=self.options.shader_model or model,
            enabled=drafts(case["wgsl"]) if self.options.step == "translate" else (),
        )
        job.source.write_bytes(case["wgsl"].encode())
        if self.options.step == "validate":
            self.validate(case, job)
        elif self.options.step == "execute":
            self.execute(case, job)
        elif job.target == "wgsl":
            self.round_trip(job)
        else:
            return self.translate(case, job)
        return None

    def validate(self, case: Case, job: Job) -> None:
        expect = case["expect"]
        outcome = self.compiler.run(Job(job.source))
        outcome.require(accepted=expect != "error")
        if expect == "warning" and "warning" not in outcome.messages:
            raise Failure("accepted without a warning")
        if "entry" in case and expect != "error":
            # SPIR-V's command line does not depend on the stage.
            pipeline = replace(job, target="spirv", entry=EntryPoint("compute", case["entry"]))
            self.compiler.run(pipeline).require(accepted=expect != "pipeline-error")

    def translate(self, case: Case, job: Job) -> list[Path]:
        """Returns the GLSL and MSL files, which are judged in batches."""
        outputs = []
        for entry in entry_points(case["wgsl"]):
            if job.target == "dxil":
                dxil.check(self.compiler, replace(job, entry=entry))
                continue
            output = self.compiler.compile(replace(job, entry=entry))
            if job.target == "spirv":
                spirv.validate(output, entry)
                continue
            source = output.read_text("utf-8")
            if job.target == "hlsl":
                function = hlsl.entry_function(source, entry)
                hlsl.validate(source, function, job.shader_model, self.options.host)
                continue
            if job.target == "glsl":
                glsl.check_outline(source, job.glsl_version)
            outputs.append(output)
        return outputs

    def round_trip(self, job: Job) -> None:
        once = self.compiler.compile(Job(job.source, "wgsl", enabled=job.enabled))
        twice = self.compiler.compile(Job(once, "wgsl", enabled=job.enabled))
        before, after = (sorted(entry_points(it.read_text("utf-8"))) for it in (job.source, twice))
        if before != after:
            raise Failure("the entry points changed")

    def execute(self, case: Case, job: Job) -> None:
        workload = Workload()
        for buffer in case["buffers"]:
            slot, uniform = (buffer["group"], buffer["binding"]), buffer["kind"] == "uniform"
            data = corpus.buffer_data(buffer)
            workload.buffers[corpus.buffer_name(buffer)] = Buffer(slot, uniform, data)
        if self.options.via:
            step = Dispatch(case["workgroups"])
            job = replace(job, entry=EntryPoint("compute", case["entry"]))
            step.shaders = [
                round_trips.shader(self.options.via, self.compiler, job, workload, step)
            ]
            workload.steps.append(step)
            corpus.check_buffers(case, drivers.run("vulkan", workload))
            return
        if job.target == "wgsl":
            job = replace(job, source=self.compiler.compile(job), target="spirv")
        if job.target == "glsl":
            version = self.options.glsl_version or "460"
            # OpenGL has no groups, so every buffer moves to group 0.
            bindings = {each.slot: index for index, each in enumerate(workload.buffers.values())}
            for each in workload.buffers.values():
                each.slot = 0, bindings[each.slot]
            job = replace(job, glsl_version=version, bindings=bindings)
        step = Dispatch(case["workgroups"])
        has_helper_block = job.target in DIRECT3D and self.compiler.name not in PEER_ARGUMENTS
        job.flags = SLOT_FLAGS if has_helper_block else ()
        shader = self.vulkan_shader(job, EntryPoint("compute", case["entry"]))
        shader.helper_blocks = host_blocks(workload, step) if has_helper_block else ()
        workload.steps.append(replace(step, shaders=[shader]))
        corpus.check_buffers(case, drivers.run("vulkan", workload))

    def vulkan_shader(self, job: Job, entry: EntryPoint) -> Shader:
        """GLSL goes through glslang's SPIR-V here, because Mesa's OpenGL has no f16."""
        if job.target == "dxil":
            container, _ = dxil.compile_job(self.compiler, replace(job, entry=entry))
            return dxil.vulkan_shader(container, entry)
        output = self.compiler.compile(replace(job, entry=entry))
        if job.target == "spirv":
            spirv.validate(output, entry)
            return Shader(entry, output.read_bytes())
        source = output.read_text("utf-8")
        if job.target == "glsl":
            glsl.check_outline(source, job.glsl_version)
            return Shader(entry._replace(name="main"), glsl.to_spirv(output))
        return hlsl.vulkan_shader(source, entry, job.shader_model, self.options.host)


def select_cases(options: argparse.Namespace) -> list[Case]:
    # DXIL must translate whatever HLSL must, but for subgroup matrices.
    target = "hlsl" if (options.step, options.target) == ("translate", "dxil") else options.target
    step = f"{options.step} {round_trips.TARGETS.get(options.via, target)}"
    # The corpus calls the route through DXC's DXIL so.
    exempt = corpus.exempt_ids(options.corpus_dir, step.replace("execute hlsl", "execute dxc"))

    def applies(case: Case) -> bool:
        if options.step == "translate":
            if options.target == "dxil" and uses_subgroup_matrices(case["wgsl"]):
                return False
            return options.every_case or target in case.get("targets", [target])
        return {"execute": "checks", "import": "spvasm"}.get(options.step, "expect") in case

    cases = [
        {"group": name} | case
        for name in options.corpus or DEFAULT_CORPORA[options.step]
        for case in corpus.read_cases(options.corpus_dir, name)
        if applies(case)
        and (options.every_case or case["id"] not in exempt)
        and re.search(options.only, f"{case.get('group', name)} {case['id']}")
    ]
    cases.sort(key=lambda case: hashlib.sha256(f"{options.seed}{case['id']}".encode()).digest())
    return cases[: options.sample]


def report(cases: list[Case], failed: list[tuple[Case, str]]) -> None:
    """Prints the groups that fail most, with an example of each."""
    sizes = Counter(case["group"] for case in cases)
    examples = {case["group"]: (case["id"], failure) for case, failure in failed}
    for group, count in Counter(case["group"] for case, _ in failed).most_common(40):
        case_id, failure = examples[group]
        print(f"{count:6} of {sizes[group]:6} fail in {group}\n    {case_id[-150:]}\n    {failure}")


def save(failed: list[tuple[Case, str]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "failures.jsonl").open("w") as log:
        for number, (case, failure) in enumerate(failed):
            suffix = "spvasm" if "spvasm" in case else "wgsl"
            print(json.dumps(case | {"file": f"{number}.{suffix}", "failure": failure}), file=log)
            (folder / f"{number}.{suffix}").write_bytes(case[suffix].encode())


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="score", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("step", choices=DEFAULT_CORPORA)
    add("target", nargs="?", default="spirv", choices=[*SUFFIXES, "fxc"])
    Compiler.add_options(parser)
    corpus.add_option(parser)
    add("--corpus", action="append", help="a name in the corpus, a file or a folder; may repeat")
    add("--only", default="", metavar="REGEX", help="cases whose group or id matches")
    add("--sample", type=int, metavar="N", help="N cases at random")
    add("--seed", default="0", help="draws another sample")
    add("--every-case", action="store_true", help="ignore exempt.tsv and the cases' target lists")
    add("--glsl-version", help="instead of each case's own (310es unless it names one)")
    add("--shader-model", help="instead of 6.6, 6.10 for subgroup matrices, or 5.1 for fxc")
    add("--host", default="dawn", choices=hlsl.HOSTS, help="whose flags DXC and FXC get")
    add("--via", choices=round_trips.TARGETS, help="import this compiler's SPIR-V of each case")
    add("--save", type=Path, metavar="DIR", help="write the failing cases there")
    add("--at-least", type=float, default=100, metavar="PERCENT", help="needed for exit 0")
    options = parser.parse_args()
    if options.step == "execute" and options.target == "msl":
        parser.error("MSL is run by test/judges/msl/execute")
    return options


def main() -> int:
    options = parse_options()
    scorer, cases = Scorer(options), select_cases(options)
    if not cases:
        sys.exit("no case was selected")
    failures = judge_all(scorer.check, cases)
    failed = [(case, failure) for case, failure in zip(cases, failures, strict=True) if failure]
    total = len(cases)
    if options.step == "execute":
        left_out = Counter(failure for _, failure in failed if BeyondFxc.explains(failure))
        for reason, count in left_out.most_common(10):
            print(f"{count:6} are left out, {reason}")
        failed = [(case, failure) for case, failure in failed if failure not in left_out]
        total -= left_out.total()
    report(cases, failed)
    if options.save:
        save(failed, options.save)
    passed = total - len(failed)
    percent = 100 * passed / max(total, 1)
    route = f"via {options.via}" if options.via else options.target
    print(f"{options.step} {route}: {percent:.2f}% ({passed} of {total})")
    return 0 if percent >= options.at_least else 1


if __name__ == "__main__":
    sys.exit(main())
