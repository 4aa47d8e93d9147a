//! What the fuzzers of WGSL share. An input is plain WGSL, whose first line seeds its options.

#[path = "../suite/properties/checks.rs"]
pub mod checks;
#[path = "../suite/properties/mutator.rs"]
mod mutator;
pub mod template;

use fastrand::Rng;
use wgslc::{Module, ModuleOptions, Source, WeslOptions};

/// The source of an input's options, which edits below its first line do not disturb.
pub fn options_rng(source: &str) -> Rng {
    let first_line = source.bytes().take_while(|&byte| byte != b'\n');
    Rng::with_seed(first_line.fold(0, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte)))
}

/// Edits lines and tokens, draws other options, or leaves the bytes to libFuzzer.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let source = String::from_utf8_lossy(&data[..size]);
    let mutant = match rng.u8(..8) {
        0 => return libfuzzer_sys::fuzzer_mutate(data, size, max_size),
        1 => {
            let comment = source.split_once('\n').filter(|_| source.starts_with("//"));
            format!("// {seed}\n{}", comment.map_or(&*source, |(_, rest)| rest))
        }
        _ => mutator::mutate(&source, &source, &mut rng),
    };
    write(&mutant, &mut data[..max_size])
}

/// Edits one input with lines and tokens of another.
pub fn cross(source: &[u8], donor: &[u8], out: &mut [u8], seed: u32) -> usize {
    let [source, donor] = [source, donor].map(String::from_utf8_lossy);
    write(&mutator::mutate(&source, &donor, &mut Rng::with_seed(seed.into())), out)
}

/// Puts as much of `text` as fits in `out`, and returns how much that is.
pub fn write(text: &str, out: &mut [u8]) -> usize {
    let size = text.floor_char_boundary(out.len());
    out[..size].copy_from_slice(&text.as_bytes()[..size]);
    size
}

/// Links an input as WESL. Lines of `---` part the root from `package::a` and `package::b`.
pub fn link(text: &str, options: &ModuleOptions, rng: &mut Rng) -> Option<Module> {
    let parts: Vec<_> = text.split("\n---\n").collect();
    let mut loader = |path: &[&str]| {
        let number = [["package", "a"], ["package", "b"]].iter().position(|known| known == path)?;
        Some(Source::new(path[1], *parts.get(number + 1)?))
    };
    let mut wesl = WeslOptions::default();
    wesl.features = ["x", "y"].map(String::from).into_iter().filter(|_| rng.bool()).collect();
    wesl.constants.insert("N".to_owned(), "3".to_owned());
    wesl.unscoped_blocks = rng.bool();
    let linked = Module::from_wesl(&[Source::new("root", parts[0])], &wesl, &mut loader, options);
    linked.map_err(|errors| errors.to_string()).ok()
}
