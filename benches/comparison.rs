//! What the benchmarks share: the shaders, the work that each compiler does, and the table.
//!
//! Both compilers parse, validate and translate the last entry point of each shader, with bounds
//! checks, loop guards and workgroup zero-init on.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};

use wgslc::{GlslVersion, Module, Options, Target};

use crate::peer;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each target: its name, and how each compiler writes it.
const TARGETS: &[(&str, Target, peer::Writer)] = &[
    ("SPIR-V", Target::Spirv, peer::spirv),
    ("MSL", Target::Msl, peer::msl),
    ("HLSL", Target::Hlsl, peer::hlsl),
    ("GLSL", Target::Glsl, peer::glsl),
];

/// Shaders below this size are typical; the others are mostly generated or synthetic.
const SMALL_BYTES: usize = 25_000;

/// One shader, to be written for one target.
pub struct Job<'a> {
    pub source: &'a str,
    pub target: Target,
    pub options: Options,
    pub entry_point: peer::EntryPoint,
    writer: peer::Writer,
}

impl Job<'_> {
    pub fn check(&self) -> Outcome<Module> {
        Ok(Module::new("bench.wgsl", self.source)?)
    }

    pub fn run_ours(&self) -> Outcome<()> {
        black_box(self.check()?.compile(self.target, &self.options)?);
        Ok(())
    }

    pub fn run_peer(&self) -> Outcome<()> {
        peer::compile(self.source, &self.entry_point, self.writer)
    }
}

/// Prints a table for each target. `measure` gives a figure for each of `columns`, of which the
/// last two are our cost and naga's.
pub fn print_tables<const N: usize>(
    columns: [&str; N],
    measure: impl Fn(&Job) -> Outcome<[f64; N]>,
) -> Outcome<()> {
    let shaders = shaders()?;
    for &(name, target, writer) in TARGETS {
        let headings = columns.map(|column| format!("{column:>11}")).concat();
        println!("\n{name:<44} {:>7}{headings} {:>6}", "bytes", "ratio");
        let (mut small, mut large) = (Vec::new(), Vec::new());
        for (name, source) in &shaders {
            print!("{name:<44} {:>7}", source.len());
            match job(source, target, writer).and_then(|job| measure(&job)) {
                Ok(figures) => {
                    let ratio = figures[N - 1] / figures[N - 2];
                    println!("{} {ratio:>6.2}", figures.map(|it| format!("{it:>11.1}")).concat());
                    if source.len() < SMALL_BYTES { small.push(ratio) } else { large.push(ratio) }
                }
                Err(error) => println!(" left out: {error}"),
            }
        }
        print_mean("under 25 KB", &small);
        print_mean("over 25 KB", &large);
    }
    Ok(())
}

pub fn job(source: &str, target: Target, writer: peer::Writer) -> Outcome<Job<'_>> {
    let entry_point = peer::last_entry_point(source)?;
    let mut options = Options::default();
    options.entry_point = Some(entry_point.name.clone());
    options.glsl.version = GlslVersion::V460;
    Ok(Job { source, target, options, entry_point, writer })
}

/// The name and text of each shader in the folder that the command line names, relative to the root
/// of the repository.
pub fn shaders() -> Outcome<Vec<(String, String)>> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(folder) => package.join("..").join(folder),
        None => package.join("shaders"),
    };
    Ok(read_shaders(&folder).map_err(|error| format!("{}: {error}", folder.display()))?)
}

fn read_shaders(folder: &Path) -> Outcome<Vec<(String, String)>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Outcome<Vec<PathBuf>>>()?;
    paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "wgsl"));
    paths.sort();
    let read = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok((name, fs::read_to_string(path)?))
    };
    paths.iter().map(read).collect()
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn print_mean(group: &str, ratios: &[f64]) {
    if !ratios.is_empty() {
        let mean = geometric_mean(ratios);
        println!(
            "geometric mean of {} shaders {group}: naga takes {mean:.2} times ours",
            ratios.len()
        );
    }
}
