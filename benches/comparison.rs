//! What the benchmarks share: the shaders, the work that each compiler does, and the table.
//!
//! Both compilers parse, validate and translate the last entry point of each shader, with bounds
//! checks, loop guards and workgroup zero-init on.

use std::error::Error;
use std::hint::black_box;
use std::panic::{self, UnwindSafe};
use std::path::{Path, PathBuf};
use std::{array, fs};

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

pub const BESIDE_NAGA: [&str; 2] = ["naga takes", "ours"];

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

/// Prints a table for each target. `measure` gives a figure for each of `columns`. The ratio is the
/// last over the one before it, and `claim` has the words on each side of its mean.
pub fn print_tables<const N: usize>(
    columns: [&str; N],
    claim: [&str; 2],
    measure: impl Fn(&Job) -> Outcome<[f64; N]>,
) -> Outcome<()> {
    let shaders = shaders()?;
    for &(name, target, writer) in TARGETS {
        let headings = columns.map(|column| format!("{column:>12}")).concat();
        println!("\n{name:<44} {:>7}{headings} {:>6}", "bytes", "ratio");
        let mut rows = Vec::new();
        for (name, source) in &shaders {
            print!("{name:<44} {:>7}", source.len());
            match job(source, target, writer).and_then(|job| measure(&job)) {
                Ok(figures) => {
                    let row = Measured { bytes: source.len(), figures };
                    row.print_figures();
                    rows.push(row);
                }
                Err(error) => {
                    println!(" left out: {}", error.to_string().lines().next().unwrap_or(""))
                }
            }
        }
        print_summary(rows, claim);
    }
    Ok(())
}

/// One shader's row of a table.
struct Measured<const N: usize> {
    bytes: usize,
    figures: [f64; N],
}

impl<const N: usize> Measured<N> {
    fn ratio(&self) -> f64 {
        self.figures[N - 1] / self.figures[N - 2]
    }

    fn print_figures(&self) {
        let cells = self.figures.map(|figure| format!("{figure:>12.1}")).concat();
        println!("{cells} {:>6.2}", self.ratio());
    }

    /// The median size and the mean of each figure, of rows that are in order of size.
    fn typical(rows: &[Self]) -> Option<Self> {
        let mean =
            |column| geometric_mean(&Vec::from_iter(rows.iter().map(|row| row.figures[column])));
        Some(Self { bytes: rows.get(rows.len() / 2)?.bytes, figures: array::from_fn(mean) })
    }
}

fn print_summary<const N: usize>(mut rows: Vec<Measured<N>>, [subject, base]: [&str; 2]) {
    rows.sort_by_key(|row| row.bytes);
    let Some(typical) = Measured::typical(&rows) else { return };
    print!("{:<44} {:>7}", "median size, and geometric means", typical.bytes);
    typical.print_figures();
    let (small, large) = rows.split_at(rows.partition_point(|row| row.bytes < SMALL_BYTES));
    for (group, rows) in [("under 25 KB", small), ("over 25 KB", large), ("in all", &rows[..])] {
        if let Some(typical) = Measured::typical(rows) {
            let (count, ratio) = (rows.len(), typical.ratio());
            println!(
                "geometric mean of {count} shaders {group}: {subject} {ratio:.2} times {base}"
            );
        }
    }
}

/// Fails unless naga gets through the shader.
pub fn job(source: &str, target: Target, writer: peer::Writer) -> Outcome<Job<'_>> {
    let entry_point = despite_panics(|| {
        let entry_point = peer::last_entry_point(source)?;
        peer::compile(source, &entry_point, writer).map(|()| entry_point)
    })?;
    let mut options = Options::default();
    options.entry_point = Some(entry_point.name.clone());
    options.glsl.version = GlslVersion::V460;
    Ok(Job { source, target, options, entry_point, writer })
}

/// Turns a panic of naga's into an error, and keeps its message from being printed.
fn despite_panics<T>(work: impl FnOnce() -> Outcome<T> + UnwindSafe) -> Outcome<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(work);
    panic::set_hook(hook);
    outcome.unwrap_or_else(|_| Err("naga panics".into()))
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
