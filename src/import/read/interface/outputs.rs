//! Outputs are variables, which each `return` of the entry point gathers into its result.

use foldhash::HashMap;
use spirv::{BuiltIn, Decoration, Word};

use super::locations::{LocationSlot, Locations};
use crate::import::read::annotations::Decorated;
use crate::import::read::body::Body;
use crate::import::read::module::{Item, ModuleReader};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{WgslExpr, WgslMember, WgslProgram, WgslType};
use crate::types::{Scalar, Stage};

pub struct Outputs<'m, 'a> {
    module: &'m ModuleReader<'a>,
    stage: Stage,
    depth_mode: Option<&'static str>,
    builtins: Vec<(BuiltIn, WgslMember, WgslExpr)>,
    locations: Locations,
    /// What goes in each slot, with the component at which it starts.
    values: HashMap<LocationSlot, Vec<(u32, WgslExpr)>>,
}

impl<'m, 'a> Outputs<'m, 'a> {
    pub fn new(
        module: &'m ModuleReader<'a>,
        stage: Stage,
        depth_mode: Option<&'static str>,
    ) -> Self {
        let (builtins, locations, values) = Default::default();
        Self { module, stage, depth_mode, builtins, locations, values }
    }

    pub fn add(&mut self, id: Word, ty: Word, item: &Item, is_used: bool) -> Result<()> {
        let (module, usage) = (self.module, &self.module.usage);
        match (item, module.builtin(id.into())?) {
            (Item::Block(members), _) => {
                let whole = usage.root(id).filter(|_| is_used);
                let is_set =
                    module.interface_variables.get(&id).is_some_and(|it| it.initializer.is_some());
                for (index, member) in (0..).zip(&**members) {
                    let target = Decorated(ty, Some(index));
                    let builtin = module.builtin(target)?.ok_or_else(mistyped)?;
                    let is_used = whole.and_then(|whole| usage.member(whole, index)).is_some();
                    if is_used || is_set && builtin == BuiltIn::Position {
                        self.builtin(builtin, target, member)?;
                    }
                }
            }
            (_, Some(builtin)) if is_used || builtin == BuiltIn::Position => {
                self.builtin(builtin, id.into(), item)?;
            }
            (Item::Pointer(place), None) => {
                if module.annotations().has(id, Decoration::Invariant)
                    && self.stage == Stage::Vertex
                {
                    return Err(lacks("`Invariant` outputs other than the position"));
                }
                let mut values = Vec::new();
                let pieces =
                    self.locations.add(module, id, ty, &module.name(id).unwrap_or_default())?;
                scatter(place.expr.clone(), &mut values);
                for (piece, value) in pieces.into_iter().zip(values) {
                    self.values.entry(piece.slot).or_default().push((piece.first_component, value));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn builtin(&mut self, builtin: BuiltIn, target: Decorated, item: &Item) -> Result<()> {
        let Item::Pointer(place) = item else { return Ok(()) };
        let value = place.expr.clone();
        let (name, value) = match builtin {
            BuiltIn::Position => ("position", value),
            BuiltIn::ClipDistance => ("clip_distances", value),
            BuiltIn::FragDepth => ("frag_depth", value),
            BuiltIn::SampleMask => {
                ("sample_mask", value.part(0).ok_or_else(mistyped)?.convert(Scalar::U32))
            }
            _ => return Err(lacks(format_args!("`{builtin:?}` output"))),
        };
        let is_invariant = self.module.annotations().has(target, Decoration::Invariant);
        let attributes = match (builtin, self.depth_mode) {
            (BuiltIn::FragDepth, Some(mode)) => format!("@builtin({name}, {mode}) "),
            (BuiltIn::Position, _) if is_invariant => format!("@builtin({name}) @invariant "),
            _ if is_invariant => return Err(lacks("`Invariant` outputs other than the position")),
            _ => format!("@builtin({name}) "),
        };
        self.builtins.push((
            builtin,
            WgslMember { attributes, ..WgslMember::new(name, value.ty.clone()) },
            value,
        ));
        Ok(())
    }

    /// Whether the depth and stencil tests depend on them.
    pub fn affect_tests(&self) -> bool {
        !self.builtins.is_empty()
    }

    pub fn declare(self, body: &mut Body<'_, '_>, program: &mut WgslProgram) -> Result<()> {
        let has = |wanted| self.builtins.iter().any(|&(builtin, ..)| builtin == wanted);
        let is_dual = self.locations.blends_two_sources();
        program.extensions.extend(has(BuiltIn::ClipDistance).then_some("clip_distances"));
        program.extensions.extend(is_dual.then_some("dual_source_blending"));

        let mut all = Vec::new();
        if self.stage == Stage::Vertex && !has(BuiltIn::Position) {
            let (ty, attributes) =
                (WgslType::Vector(4, Scalar::F32), "@builtin(position) ".to_owned());
            all.push((
                WgslMember { attributes, ..WgslMember::new("position", ty.clone()) },
                WgslExpr::zero(&ty),
            ));
        }
        all.extend(self.builtins.into_iter().map(|(_, member, value)| (member, value)));
        for (&slot, channel) in &self.locations.channels {
            let mut attributes = channel.attributes(slot, self.stage == Stage::Vertex);
            if is_dual {
                attributes += &format!("@blend_src({}) ", slot.1);
            }
            let mut components = WgslExpr::zero(&channel.ty).components();
            for (first, value) in self.values.get(&slot).into_iter().flatten() {
                let places = components.iter_mut().skip(*first as usize);
                places.zip(value.components()).for_each(|(place, component)| *place = component);
            }
            let member =
                WgslMember { attributes, ..WgslMember::new(&channel.name, channel.ty.clone()) };
            all.push((member, WgslExpr::construct(channel.ty.clone(), components)));
        }

        let (members, mut values): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        (body.function.result, body.result) = match &members[..] {
            [] => return Ok(()),
            [only] => (Some((only.ty.clone(), only.attributes.clone())), values.pop()),
            _ => {
                let name =
                    if self.stage == Stage::Vertex { "VertexOutput" } else { "FragmentOutput" };
                let ty = program.structs.intern(name, members);
                (Some((ty.clone(), String::new())), Some(WgslExpr::construct(ty, values)))
            }
        };
        Ok(())
    }
}

/// Lists the scalars and vectors of a value.
fn scatter(value: WgslExpr, pieces: &mut Vec<WgslExpr>) {
    if value.ty.is_scalar_or_vector() {
        return pieces.push(value);
    }
    let parts = (0..value.ty.count().unwrap_or(0)).filter_map(|index| value.part(index));
    parts.for_each(|part| scatter(part, pieces));
}
