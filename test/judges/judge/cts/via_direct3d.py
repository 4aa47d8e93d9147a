"""dxil-spirv's SPIR-V of our DXIL, or of that which DXC makes of our HLSL with Dawn's flags."""

from .. import dxil, dxil_spirv, hlsl
from ..wgsl import EntryPoint
from .fitting import Fitted, fit
from .module import Module
from .pipeline import Pipeline, Stage
from .translation import Json, Output, Translator, host_flags

EXCLUDED = {
    r'fragment_builtins:inputs,position:.*sampleCount=4.*"sampling":"sample"': (
        "dxil-spirv gives the sample's place for SV_Position, and Direct3D the pixel's centre"
    ),
}
EXCLUDED_WITH_DXC = EXCLUDED | {
    r"flow_control,complex:continue_in_switch_in_for_loop:": (
        "dxil-spirv hangs on, or mistranslates, DXC's control flow for it"
    ),
}


def from_hlsl(translator: Translator, pipeline: Pipeline, stage: Stage) -> Fitted:
    model = hlsl.MODELS["hlsl"]
    flags = direct3d_flags(translator, pipeline, stage)
    output = translator.translate(stage, "hlsl", flags, shader_model=model)
    entry = EntryPoint(stage.kind, output.entry_point["name"])
    container = hlsl.validate(output.code.decode(), entry, model)
    return from_container(translator, pipeline, output, container)


def from_dxil(translator: Translator, pipeline: Pipeline, stage: Stage) -> Fitted:
    flags = direct3d_flags(translator, pipeline, stage)
    output = translator.translate(stage, "dxil", flags, shader_model=dxil.MODELS["dxil"])
    dxil.validate(output.code)
    return from_container(translator, pipeline, output, output.code)


def direct3d_flags(translator: Translator, pipeline: Pipeline, stage: Stage) -> list[str]:
    flags = host_flags(pipeline, stage)
    if stage.kind == "vertex" and (fragment := pipeline.stage("fragment")):
        inputs = (each["location"] for each in translator.reflect(fragment)["inputs"])
        locations = ",".join(str(each) for each in inputs if each is not None)
        flags += [f"--fragment-inputs={locations or 'none'}"]
    return flags


def from_container(
    translator: Translator, pipeline: Pipeline, output: Output, container: bytes
) -> Fitted:
    """`output` says which register holds what."""
    (entry_point,) = output.reflection["entry_points"]
    dual_source = any(each["blend_src"] is not None for each in entry_point["outputs"])
    module = Module(dxil_spirv.convert(container, pipeline=dxil_spirv.Pipeline(dual_source)))
    # By default, only the constant buffers that translation adds can share a number with another
    # kind of register.
    bound = {
        (it["slot"]["set"], it["slot"]["index"], is_constant_buffer(output, it)): it
        for it in output.entry_point["slots"]
    }
    return fit(
        module,
        output,
        lambda variable: bound[*variable.slot, variable.kind == "uniform"],
        lambda: translator.immediate_size(pipeline),
    )


def is_constant_buffer(output: Output, bound: Json) -> bool:
    return bound["resource"] != "declared" or output.declared(bound).get("buffer_type") == "uniform"
