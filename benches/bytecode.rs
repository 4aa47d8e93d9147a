//! The time from WGSL to what Direct3D loads: our DXIL, beside naga followed by DXC or by FXC.

use std::time::Instant;

use wgslc::Target;

use crate::comparison::{Job, Outcome, geometric_mean, job, shaders};
use crate::microsoft::HlslCompiler;
use crate::peer;
use crate::stopwatch::{best_of, sample};

/// DXC and FXC get fewer turns than we do, and none after this many seconds.
const PEER_TURNS: usize = 3;
const PEER_SECONDS: f64 = 2.0;

pub fn print_table() -> Outcome<()> {
    let columns = ["DXIL µs", "SPIR-V µs", "naga+DXC µs", "naga+FXC µs"];
    println!("\n{:<44}{}", "DXIL", columns.map(|column| format!("{column:>13}")).concat());
    let mut peers = [HlslCompiler::dxc(), HlslCompiler::fxc()];
    let mut ratios = [const { Vec::new() }; 3];
    for (name, source) in &shaders()? {
        print!("{name:<44}");
        let [dxil, spirv] = [Target::Dxil, Target::Spirv].map(|it| job(source, it, peer::hlsl));
        match dxil.and_then(|dxil| Ok((ours([&dxil, &spirv?])?, dxil))) {
            Ok(([ours, spirv], job)) => {
                let [dxc, fxc] =
                    peers.each_mut().map(|peer| theirs(&job, peer.as_mut().ok()?).ok());
                let cell = |it: Option<f64>| it.map_or("none".into(), |it| format!("{it:.1}"));
                let cells =
                    [Some(ours), Some(spirv), dxc, fxc].map(|it| format!("{:>13}", cell(it)));
                println!("{}", cells.concat());
                ratios[0].push(ours / spirv);
                ratios[1].extend(dxc.map(|theirs| theirs / ours));
                ratios[2].extend(fxc.map(|theirs| theirs / ours));
            }
            Err(error) => println!(" left out: {error}"),
        }
    }
    let claims = [
        ("DXIL takes", "our SPIR-V"),
        ("naga and DXC take", "ours"),
        ("naga and FXC take", "ours"),
    ];
    for (ratios, (subject, base)) in ratios.iter().zip(claims).filter(|(it, _)| !it.is_empty()) {
        let (count, mean) = (ratios.len(), geometric_mean(ratios));
        println!("geometric mean of {count} shaders: {subject} {mean:.2} times {base}");
    }
    peers.iter().filter_map(|peer| peer.as_ref().err()).take(1).for_each(|why| println!("{why}"));
    Ok(())
}

fn ours([dxil, spirv]: [&Job; 2]) -> Outcome<[f64; 2]> {
    best_of(|| Ok([sample(|| dxil.run_ours())?, sample(|| spirv.run_ours())?]))
}

fn theirs(job: &Job, compiler: &mut HlslCompiler) -> Outcome<f64> {
    let (start, mut best) = (Instant::now(), f64::INFINITY);
    for _ in (0..PEER_TURNS).take_while(|_| start.elapsed().as_secs_f64() < PEER_SECONDS) {
        let turn = Instant::now();
        compiler.compile(&peer::compile(job.source, &job.entry_point, peer::hlsl_text)?)?;
        best = best.min(turn.elapsed().as_secs_f64() * 1e6);
    }
    Ok(best)
}
