//! `cargo bench --bench time [-- [FLAG] [FOLDER]]`: microseconds from source to output, beside naga.
//!
//! | flag | times instead |
//! |---|---|
//! | `--stages` | Each of our stages alone, beside the whole |
//! | `--threads` | Two threads on one `Module`, beside one |
//! | `--dxil` | DXIL, beside naga and then DXC or FXC |

mod bytecode;
mod comparison;
mod microsoft;
mod peer;
mod stopwatch;
mod threads;

use comparison::{BESIDE_NAGA, Job, Outcome, print_tables};
use stopwatch::{best_of, sample};

fn main() -> Outcome<()> {
    // Cargo adds `--bench`.
    let flag = std::env::args().find(|argument| argument.starts_with('-') && argument != "--bench");
    match flag.as_deref() {
        None => print_tables(["wgslc µs", "naga µs"], BESIDE_NAGA, beside_naga),
        Some("--stages") => {
            let columns = ["parse", "Module::new", "compile", "those two", "whole µs"];
            print_tables(columns, ["the whole takes", "its stages"], stages)
        }
        Some("--threads") => print_tables(threads::COLUMNS, threads::CLAIM, threads::measure),
        Some("--dxil") => bytecode::print_table(),
        Some(other) => Err(format!("{other} is not --stages, --threads or --dxil").into()),
    }
}

fn beside_naga(job: &Job) -> Outcome<[f64; 2]> {
    best_of(|| Ok([sample(|| job.run_ours())?, sample(|| job.run_peer())?]))
}

/// Parsing is a part of `Module::new`. A stage has warmer caches alone, so the whole takes longer.
fn stages(job: &Job) -> Outcome<[f64; 5]> {
    let module = job.check()?;
    let [parse, check, compile, whole] = best_of(|| {
        Ok([
            sample(|| Ok(wgslc_syntax::parse(job.source)))?,
            sample(|| job.check())?,
            sample(|| Ok(module.compile(job.target, &job.options)?))?,
            sample(|| job.run_ours())?,
        ])
    })?;
    Ok([parse, check, compile, check + compile, whole])
}
