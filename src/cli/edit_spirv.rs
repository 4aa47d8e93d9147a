//! From a `.spv` file to another, with only `--maximal-reconvergence` applied.

use std::fs;
use std::path::{Path, PathBuf};

use wgslc::InvalidSpirv;

use super::args::Args;
use super::flags::Settings;
use super::format::Format;
use super::{Failure, Status, compile, output};

pub fn is_spirv(input: &Path) -> bool {
    matches!(Format::from_suffix(input), Some(Format::Spirv))
}

pub fn run(input: &Path, args: &Args) -> Result<Status, Failure> {
    let settings = Settings::default().with(&args.flags);
    let Some(edit) = settings.translation.spirv.maximal_reconvergence else {
        return Err(wrong_usage("needs `--maximal-reconvergence add` or `remove`"));
    };
    let standard_output = [PathBuf::from("-")];
    let paths = if args.outputs.is_empty() { &standard_output } else { &args.outputs[..] };
    for path in paths {
        let format = compile::choose_format(path, args.format)?;
        if !matches!(format, Format::Spirv) || args.reflect.is_some() {
            return Err(wrong_usage("gives only binary SPIR-V, as in `-o out.spv`"));
        }
        output::protect_input(input, path)?;
    }

    let bytes = fs::read(input).map_err(|error| Failure::io("read", input, error))?;
    let (whole, tail) = bytes.as_chunks();
    let words: Vec<_> = whole.iter().copied().map(u32::from_le_bytes).collect();
    let edited = edit
        .apply(&words)
        .and_then(|edited| if tail.is_empty() { Ok(edited) } else { Err(InvalidSpirv::Truncated) })
        .map_err(|error| Failure::Undecodable(format!("{}: {error}", input.display())))?;
    let bytes: Vec<_> = edited.into_iter().flat_map(u32::to_le_bytes).collect();
    let outputs: Vec<_> = paths.iter().map(|path| (path.clone(), bytes.clone())).collect();
    output::write_all(&outputs)?;
    Ok(Status::Success)
}

fn wrong_usage(complaint: &str) -> Failure {
    Failure::Trouble(format!("a `.spv` input {complaint}"))
}
