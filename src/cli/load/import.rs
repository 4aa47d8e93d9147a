//! Inputs in other languages, told by their suffixes.

use std::path::Path;

use wgslc::Stage;

use crate::cli::Failure;

/// The input as WGSL, if it is SPIR-V or GLSL.
pub fn to_wgsl(path: &Path, name: &str) -> Result<Option<String>, Failure> {
    let suffix = path.extension().unwrap_or_default().to_ascii_lowercase();
    let glsl_stage = match suffix.to_str() {
        Some("spv") => None,
        Some("vert") => Some(Stage::Vertex),
        Some("frag") => Some(Stage::Fragment),
        Some("comp") => Some(Stage::Compute),
        _ => return Ok(None),
    };
    import(path, name, glsl_stage).map(Some)
}

#[cfg(feature = "import")]
fn import(path: &Path, name: &str, glsl_stage: Option<Stage>) -> Result<String, Failure> {
    use crate::cli::input;

    silence_reader_panics();
    Ok(match glsl_stage {
        Some(stage) => wgslc::import::glsl(name, &input::read_text(path)?, stage)?,
        None => wgslc::import::spirv(name, &input::read_bytes(path)?)?,
    })
}

#[cfg(not(feature = "import"))]
fn import(_: &Path, name: &str, _: Option<Stage>) -> Result<String, Failure> {
    Err(Failure::Trouble(format!("cannot read `{name}`: this build lacks the `import` feature")))
}

/// They are reported as errors about the input.
#[cfg(feature = "import")]
fn silence_reader_panics() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().name() != Some(wgslc::import::READER_THREAD) {
                report(panic);
            }
        }));
    });
}
