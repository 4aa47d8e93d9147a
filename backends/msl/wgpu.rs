//! What wgpu 31 cannot run as passthrough MSL (wgpu-hal's `metal/device.rs`).

use crate::ast::Shader;
use crate::backends::passthrough::refusal;
use crate::diagnostics::Problem;
use crate::options::MslOptions;
use crate::transform::Signature;

pub fn check_support(shader: &Shader, options: &MslOptions) -> Result<(), Problem> {
    if options.argument_buffers {
        let reason = "wgpu binds each resource to a slot of its own";
        return Err(refusal(None, "an argument buffer for each group", reason));
    }
    for (index, entry) in shader.entry_points.iter().enumerate() {
        let outputs = Signature::of(shader, index).outputs;
        if let Some(position) = outputs.iter().find(|output| output.io.invariant) {
            let span = position.name.span().or(entry.name.span());
            let reason = "wgpu compiles passthrough MSL without `preserveInvariance`";
            return Err(refusal(span, "`@invariant` in MSL", reason).help(
                "choose the slots with `--bind`, and give wgpu a library that \
                 `metal -fpreserve-invariance` has compiled",
            ));
        }
    }
    Ok(())
}
