//! Gives each combined sampler a texture unit.
//!
//! A unit holds one texture and one sampler. A texture's first pair takes the texture's own slot,
//! and any other takes a unit after those of the module's textures. Pairs are counted over the
//! whole module, so that the stages of a pipeline agree.

use std::collections::BTreeMap;

use super::slots::SLOT_RULES;
use super::transform::{CombinedSamplers, Sampler};
use crate::analysis::samplings::Samplings;
use crate::ast::{Global, Program, Shader};
use crate::base::{Arrange, Resource, Slot};
use crate::budget::{Budget, Work};
use crate::options::Options;
use crate::transform::SlotKind;
use crate::types::AddressSpace;

/// A texture, and its sampler unless it is only loaded from.
type Use = (Resource, Option<Sampler>);

/// The textures themselves have their slots already.
pub fn assign_texture_units(
    shader: &mut Shader,
    program: &Program,
    options: &Options,
    samplers: &CombinedSamplers,
) {
    let is_sampled = |global: &Global| {
        global.space == AddressSpace::Handle
            && SlotKind::of(&shader.types, global) == SlotKind::Texture
    };
    if !shader.globals.items().iter().any(is_sampled) {
        return;
    }
    let further = further_uses(program, options, &shader.budget);
    let first_free = match further.is_empty() {
        true => 0,
        false => SLOT_RULES.first_free_index(program, options, SlotKind::Texture),
    };
    let slot = |index| Slot { set: None, index: first_free.saturating_add(index) };
    let further: BTreeMap<_, _> = further.into_iter().zip((0..).map(slot)).collect();
    let textures: Vec<_> =
        shader.globals.ids().filter(|&id| is_sampled(&shader.globals[id])).collect();
    // Pairs come after their textures, whose slots they must see unchanged.
    for &id in textures.iter().rev() {
        let texture = shader.globals[samplers.texture_of(id)];
        let used = texture.resource().map(|resource| (resource, samplers.sampler_of(id)));
        shader.globals[id].slot =
            used.and_then(|used| further.get(&used).copied()).or(texture.slot);
    }
}

/// The uses that cannot have their texture's own unit, in the order in which they get others.
fn further_uses(program: &Program, options: &Options, budget: &Budget) -> Vec<Use> {
    let Program { globals, types, directory, .. } = program;
    let samplings = match directory.as_ref().and_then(|directory| directory.samplings.as_ref()) {
        Some(listed) => listed,
        None => {
            let mut samplers = globals.items().iter().filter_map(Sampler::of);
            if samplers.next().is_none_or(|only| !only.compares && samplers.next().is_none()) {
                return Vec::new();
            }
            &Samplings::of_module(program, budget)
        }
    };
    budget.spend(Work::Node, samplings.len(), None);
    let mut pairs = Vec::new();
    for &(texture, sampler) in samplings {
        let (texture, sampler) = (&globals[texture], Sampler::of(&globals[sampler]));
        let external = texture.binding.filter(|_| texture.is_external_texture(types));
        let further = external.map(|binding| options.external_textures.further_planes(binding));
        let planes = texture.resource().into_iter().chain(further.into_iter().flatten());
        pairs.extend(planes.map(|plane| (plane, sampler)));
    }
    pairs.arrange();
    pairs.dedup();

    let by_texture = pairs.chunk_by(|one, other| one.0 == other.0);
    // A load shares the first unit, unless that compares. Samplers that do are sorted last.
    let only_compares = |uses: &&[Use]| uses[0].1.is_some_and(|sampler| sampler.compares);
    let loads = by_texture.clone().filter(only_compares).map(|uses| (uses[0].0, None));
    by_texture.flat_map(|uses| uses[1..].iter().copied()).chain(loads).collect()
}
