//! The flags that change what vertex and fragment shaders output.

use std::collections::BTreeSet;

use crate::flags::flag::Takes;
use crate::flags::form::{ValueForm, choice, items, unsigned, word};
use crate::flags::scope::{SPIRV, TARGETS};
use crate::flags::{Flag, FlagGroup, Notation, OutputKinds, Prerequisite};
use crate::options::DepthRange;

pub const CLAMPS_TO_VIEWPORT: Prerequisite = Prerequisite {
    holds: |it| it.translation.rasterization.clamp_depth == Some(DepthRange::Viewport),
    otherwise: "without `--clamp-depth viewport`",
};

pub const GROUP: FlagGroup = FlagGroup {
    heading: "Rasterization",
    changes_module: false,
    flags: &[
        Flag::switch(
            "flip-y",
            TARGETS,
            "Negate the position's Y, which turns the picture upside down",
            |it| it.translation.rasterization.flip_y = true,
        ),
        Flag::switch(
            "point-size",
            TARGETS.but_not(OutputKinds::DIRECT3D),
            "Write a point size of 1, for pipelines that draw points",
            |it| it.translation.rasterization.point_size = true,
        ),
        Flag::single(
            "fragment-inputs",
            TARGETS,
            "Keep only these locations of a vertex shader: those that the fragment shader declares",
            &Takes(ValueForm::new("LOCATION,...", Notation::List, locations), |it, kept| {
                it.translation.rasterization.fragment_inputs = Some(kept)
            }),
        ),
        Flag::single(
            "clamp-depth",
            TARGETS,
            "Clamp frag_depth from 0 to 1, or to the viewport's range, which a buffer then holds",
            &Takes(choice("RANGE"), |it, range| {
                it.translation.rasterization.clamp_depth = Some(range)
            }),
        ),
        Flag::single(
            "sample-mask",
            TARGETS,
            "Write only the samples whose bits are set, as in 5 or 0xF",
            &Takes(word("BITS", bits), |it, mask| {
                it.translation.rasterization.sample_mask = Some(mask)
            }),
        ),
        Flag::single(
            "clip-w-location",
            SPIRV.and(OutputKinds::GLSL),
            "Pass the position's W in this free location, for a fragment shader that runs per \
             sample",
            &Takes(word("LOCATION", unsigned), |it, location| {
                it.translation.rasterization.clip_w_location = Some(location)
            }),
        ),
    ],
};

fn locations(list: &str) -> Result<BTreeSet<u32>, String> {
    let expected = |_| "expected numbers, as in 0,2, or `none`".to_owned();
    items(list).map(|location| location.parse().map_err(expected)).collect()
}

fn bits(text: &str) -> Result<u32, String> {
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    u32::from_str_radix(digits, radix).map_err(|error| error.to_string())
}
