//! The value of a flag that gives a target's version, or lets each shader choose one.

use std::str::FromStr;

use strum::{ParseError, VariantNames};

use super::flag::Takes;
use super::form::{ValueForm, from_str};
use super::{Notation, Settings};
use crate::options::{GlslVersion, MslVersion, ShaderModel, SpirvVersion, TargetVersion};

#[derive(Clone)]
pub(super) enum VersionChoice {
    Fixed(TargetVersion),
    /// Never empty.
    Auto(Vec<TargetVersion>),
}

/// The names of a type's variants, and then some more.
macro_rules! words {
    ($type:ty, $more:expr) => {
        Notation::Choice(
            &const { join::<{ <$type>::VARIANTS.len() + $more.len() }>(<$type>::VARIANTS, &$more) },
        )
    };
}

pub(super) const SPIRV_VERSION: Takes<VersionChoice> =
    takes("VERSION", words!(SpirvVersion, ["auto"]), |text| parse(text, TargetVersion::Spirv));
pub(super) const MSL_VERSION: Takes<VersionChoice> =
    takes("VERSION", words!(MslVersion, ["auto"]), |text| parse(text, TargetVersion::Msl));
pub(super) const SHADER_MODEL: Takes<VersionChoice> =
    takes("MODEL", words!(ShaderModel, ["auto"]), |text| parse(text, TargetVersion::Direct3d));
pub(super) const GLSL_VERSION: Takes<VersionChoice> =
    takes("VERSION", words!(GlslVersion, ["auto", "auto-es", "auto-desktop"]), glsl);

const fn join<const N: usize>(
    first: &[&'static str],
    second: &[&'static str],
) -> [&'static str; N] {
    let mut words = [""; N];
    let (head, tail) = words.split_at_mut(first.len());
    head.copy_from_slice(first);
    tail.copy_from_slice(second);
    words
}

const fn takes(
    placeholder: &'static str,
    words: Notation,
    parse: fn(&str) -> Result<VersionChoice, String>,
) -> Takes<VersionChoice> {
    Takes(ValueForm::new(placeholder, words, parse), set)
}

fn parse<T: Default + FromStr<Err = ParseError>>(
    text: &str,
    of_target: fn(T) -> TargetVersion,
) -> Result<VersionChoice, String> {
    match text {
        "auto" => Ok(among(|version| version.is_akin_to(of_target(T::default())))),
        _ => from_str(text).map(of_target).map(VersionChoice::Fixed),
    }
}

fn glsl(text: &str) -> Result<VersionChoice, String> {
    let family = |is_es| among(|it| matches!(it, TargetVersion::Glsl(it) if it.is_es() == is_es));
    match text {
        "auto-es" => Ok(family(true)),
        "auto-desktop" => Ok(family(false)),
        _ => parse(text, TargetVersion::Glsl),
    }
}

fn among(is_wanted: impl Fn(TargetVersion) -> bool) -> VersionChoice {
    VersionChoice::Auto(TargetVersion::auto().into_iter().filter(|&it| is_wanted(it)).collect())
}

fn set(settings: &mut Settings, choice: VersionChoice) {
    let options = &mut settings.translation;
    match choice {
        VersionChoice::Fixed(version) => options.set_version(version),
        VersionChoice::Auto(versions) => {
            options.auto_versions.retain(|earlier| !earlier.is_akin_to(versions[0]));
            options.auto_versions.extend(versions);
        }
    }
}
