//! The flags that change what vertex and fragment shaders output.

use std::collections::BTreeSet;
use std::num::ParseIntError;

use clap::Args;
use wgslc::{DepthRange, Options};

use super::one_of;

#[derive(Args)]
pub struct RasterizationFlags {
    /// Negate the position's Y, which turns the picture upside down
    #[arg(long)]
    flip_y: bool,

    /// Write a point size of 1, for pipelines that draw points
    #[arg(long)]
    point_size: bool,

    /// Keep only these locations of a vertex shader: those that the fragment shader declares
    #[arg(long, value_name = "LOCATION,...", value_parser = locations)]
    fragment_inputs: Option<BTreeSet<u32>>,

    /// Clamp frag_depth from 0 to 1, or to the viewport's range, which a buffer then holds
    #[arg(long, value_name = "RANGE", value_parser = one_of::<DepthRange>())]
    clamp_depth: Option<DepthRange>,

    /// Write only the samples whose bits are set, as in 5 or 0xF
    #[arg(long, value_name = "BITS", value_parser = bits)]
    sample_mask: Option<u32>,

    /// Pass the position's W in this free location, for a fragment shader that runs per sample
    #[arg(long, value_name = "LOCATION")]
    clip_w_location: Option<u32>,
}

impl RasterizationFlags {
    pub fn apply(&self, options: &mut Options) {
        let options = &mut options.rasterization;
        options.flip_y |= self.flip_y;
        options.point_size |= self.point_size;
        options.fragment_inputs = self.fragment_inputs.clone().or(options.fragment_inputs.take());
        options.clamp_depth = self.clamp_depth.or(options.clamp_depth);
        options.sample_mask = self.sample_mask.or(options.sample_mask);
        options.clip_w_location = self.clip_w_location.or(options.clip_w_location);
    }
}

fn locations(list: &str) -> Result<BTreeSet<u32>, &'static str> {
    let locations = list.split(',').filter(|location| !matches!(*location, "none" | ""));
    locations
        .map(|text| text.parse().map_err(|_| "expected numbers, as in 0,2, or `none`"))
        .collect()
}

fn bits(text: &str) -> Result<u32, ParseIntError> {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))
}
