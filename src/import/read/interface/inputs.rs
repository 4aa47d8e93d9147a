//! Inputs become parameters, and functions that need them are passed them. In a `private` variable
//! they would lose their uniformity.

use foldhash::HashMap;
use spirv::{BuiltIn, Word};
use wgslc_syntax::{BinaryOp, UnaryOp};

use super::locations::{Locations, Piece};
use crate::import::read::body::{Body, Place, helpers};
use crate::import::read::module::{Item, ModuleReader};
use crate::import::refusal::{Result, lacks, mistyped};
use crate::import::wgsl::{WgslExpr, WgslProgram, WgslType};
use crate::types::{AddressSpace, Scalar, Stage};

/// A built-in input that an instruction needs, though the module need not declare it.
#[derive(Clone, Copy)]
pub enum Implicit {
    FragCoord,
    Lane,
    SubgroupSize,
}

impl Implicit {
    /// No valid module has an id this high.
    pub fn id(self) -> Word {
        Word::MAX - self as Word
    }

    pub fn of(id: Word) -> Option<Self> {
        [Self::FragCoord, Self::Lane, Self::SubgroupSize].into_iter().find(|it| it.id() == id)
    }

    pub fn name(self) -> &'static str {
        wgsl_builtin(self.builtin()).map_or("input", |(name, _)| name)
    }

    fn builtin(self) -> BuiltIn {
        match self {
            Self::FragCoord => BuiltIn::FragCoord,
            Self::Lane => BuiltIn::SubgroupLocalInvocationId,
            Self::SubgroupSize => BuiltIn::SubgroupSize,
        }
    }
}

enum InputSource {
    Builtin(BuiltIn),
    Pieces(Vec<Piece>),
}

pub struct StageInputs<'m, 'a> {
    module: &'m ModuleReader<'a>,
    stage: Stage,
    locations: Locations,
    /// Those that are used.
    variables: Vec<(Word, InputSource)>,
    /// The parameter of each builtin.
    builtins: HashMap<BuiltIn, WgslExpr>,
}

impl<'m, 'a> StageInputs<'m, 'a> {
    pub fn new(module: &'m ModuleReader<'a>, stage: Stage) -> Self {
        let (locations, variables, builtins) = Default::default();
        Self { module, stage, locations, variables, builtins }
    }

    pub fn add(&mut self, id: Word, is_used: bool) -> Result<()> {
        let module = self.module;
        let builtin = module.builtin(id.into())?.or(Implicit::of(id).map(Implicit::builtin));
        let source = match (builtin, module.interface_variables.get(&id)) {
            (Some(builtin), _) => InputSource::Builtin(builtin),
            (None, Some(variable)) => {
                let name = module.name(id).unwrap_or_default();
                InputSource::Pieces(self.locations.add(module, id, variable.ty, &name)?)
            }
            (None, None) => return Err(mistyped()),
        };
        self.variables.extend(is_used.then_some((id, source)));
        Ok(())
    }

    pub fn declare(mut self, body: &mut Body<'_, '_>, program: &mut WgslProgram) -> Result<()> {
        let mut parameters = HashMap::default();
        for (&slot, channel) in &self.locations.channels {
            let attributes = channel.attributes(slot, self.stage == Stage::Fragment);
            let name = Some(channel.name.clone());
            parameters
                .insert(slot, body.function.add_parameter(name, channel.ty.clone(), attributes));
        }
        for (id, source) in std::mem::take(&mut self.variables) {
            let declared = self.module.interface_variables.get(&id);
            let ty = declared.map(|it| self.module.types.value(it.ty)).transpose()?;
            let value = match (source, ty) {
                (InputSource::Builtin(builtin), ty) => {
                    let value = self.builtin(builtin, self.module.name(id), body, program);
                    match value {
                        Ok(value) => adapt(value, ty.as_ref())?,
                        Err(refusal) => {
                            body.refuse_uses(id, refusal);
                            continue;
                        }
                    }
                }
                (InputSource::Pieces(pieces), ty) => {
                    let mut pieces = pieces.iter().map(|piece| {
                        let components = piece.first_component..piece.first_component + piece.width;
                        parameters[&piece.slot]
                            .swizzle(&components.map(|it| it as u8).collect::<Vec<_>>())
                    });
                    let value =
                        ty.and_then(|ty| assemble(&ty, &mut pieces)).ok_or_else(mistyped)?;
                    if value.ty.is_scalar_or_vector() {
                        value
                    } else {
                        body.copy(self.module.name(id), value)
                    }
                }
            };
            body.define_item(id, Item::Pointer(Place::plain(value, AddressSpace::Input)));
        }
        Ok(())
    }

    fn builtin(
        &mut self,
        builtin: BuiltIn,
        name: Option<String>,
        body: &mut Body<'_, '_>,
        program: &mut WgslProgram,
    ) -> Result<WgslExpr> {
        use BuiltIn::*;
        if let Some(known) = self.builtins.get(&builtin) {
            return Ok(known.clone());
        }
        if matches!(
            builtin,
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask
        ) {
            let lane = self.builtin(SubgroupLocalInvocationId, None, body, program)?;
            let all = helpers::lanes_below(self.builtin(SubgroupSize, None, body, program)?);
            let up_to = helpers::lanes_below(lane.clone().binary(BinaryOp::Add, WgslExpr::u32(1)));
            let below = helpers::lanes_below(lane);
            let without = |some: WgslExpr, others: WgslExpr| {
                some.binary(BinaryOp::And, others.unary(UnaryOp::Complement))
            };
            let mask = match builtin {
                SubgroupEqMask => without(up_to, below),
                SubgroupGeMask => without(all, below),
                SubgroupGtMask => without(all, up_to),
                SubgroupLeMask => up_to,
                _ => below,
            };
            return Ok(body.copy(name, mask));
        }
        let (spelling, ty) =
            wgsl_builtin(builtin).ok_or_else(|| lacks(format_args!("`{builtin:?}` input")))?;
        program.extensions.extend(match builtin {
            PrimitiveId => Some("primitive_index"),
            DrawIndex => Some("draw_index"),
            SubgroupSize | SubgroupLocalInvocationId | SubgroupId | NumSubgroups => {
                Some("subgroups")
            }
            _ => None,
        });
        let name = name.or(Some(spelling.to_owned()));
        let parameter = body.function.add_parameter(name, ty, format!("@builtin({spelling}) "));
        self.builtins.insert(builtin, parameter.clone());
        Ok(parameter)
    }
}

fn wgsl_builtin(builtin: BuiltIn) -> Option<(&'static str, WgslType)> {
    const TRIPLE: WgslType = WgslType::Vector(3, Scalar::U32);
    const WEIGHTS: WgslType = WgslType::Vector(3, Scalar::F32);
    Some(match builtin {
        BuiltIn::VertexIndex => ("vertex_index", WgslType::U32),
        BuiltIn::InstanceIndex => ("instance_index", WgslType::U32),
        BuiltIn::FragCoord => ("position", WgslType::Vector(4, Scalar::F32)),
        BuiltIn::FrontFacing => ("front_facing", WgslType::BOOL),
        BuiltIn::PrimitiveId => ("primitive_index", WgslType::U32),
        BuiltIn::SampleId => ("sample_index", WgslType::U32),
        BuiltIn::SampleMask => ("sample_mask", WgslType::U32),
        BuiltIn::LocalInvocationId => ("local_invocation_id", TRIPLE),
        BuiltIn::LocalInvocationIndex => ("local_invocation_index", WgslType::U32),
        BuiltIn::GlobalInvocationId => ("global_invocation_id", TRIPLE),
        BuiltIn::WorkgroupId => ("workgroup_id", TRIPLE),
        BuiltIn::NumWorkgroups => ("num_workgroups", TRIPLE),
        BuiltIn::SubgroupLocalInvocationId => ("subgroup_invocation_id", WgslType::U32),
        BuiltIn::SubgroupSize => ("subgroup_size", WgslType::U32),
        BuiltIn::SubgroupId => ("subgroup_id", WgslType::U32),
        BuiltIn::NumSubgroups => ("num_subgroups", WgslType::U32),
        BuiltIn::ViewIndex => ("view_index", WgslType::U32),
        BuiltIn::DrawIndex => ("draw_index", WgslType::U32),
        BuiltIn::BaryCoordKHR => ("barycentric", WEIGHTS),
        BuiltIn::BaryCoordNoPerspKHR => ("barycentric_no_perspective", WEIGHTS),
        _ => return None,
    })
}

/// SPIR-V may declare a builtin signed, and the sample mask is an array of one.
fn adapt(value: WgslExpr, ty: Option<&WgslType>) -> Result<WgslExpr> {
    let Some(ty) = ty else { return Ok(value) };
    let adapted = match ty.scalar() {
        Some(scalar) => value.convert(scalar),
        None if ty.count() == Some(1) => {
            WgslExpr::construct(ty.clone(), vec![adapt(value, ty.element().as_ref())?])
        }
        None => value,
    };
    if adapted.ty == *ty { Ok(adapted) } else { Err(mistyped()) }
}

fn assemble(ty: &WgslType, pieces: &mut impl Iterator<Item = WgslExpr>) -> Option<WgslExpr> {
    if ty.is_scalar_or_vector() {
        return pieces.next();
    }
    let parts = (0..ty.count()?).map(|index| assemble(&ty.part(index)?, pieces));
    Some(WgslExpr::construct(ty.clone(), parts.collect::<Option<_>>()?))
}
