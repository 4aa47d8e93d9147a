//! The numbers by which a host sets kept overrides. They depend on the module alone, so they are the
//! same for every entry point, target and choice of what is kept.

use foldhash::{HashMap, HashSet};

use super::overrides::name_of;
use crate::ast::{ExprId, Exprs, Override, OverrideId, Program, Shader};
use crate::base::Arrange;

/// An override that the pipeline supplies: a SPIR-V specialization constant or a Metal function
/// constant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SpecializationConstant {
    /// Its name in the source.
    pub name: String,
    /// Its `SpecId` or `function_constant` index: the `@id`, if it has one.
    pub id: u16,
    /// Its scalar type, as WGSL spells it.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: &'static str,
    /// Whether it has no initializer, so that the pipeline must set it.
    pub required: bool,
    /// If its initializer uses a kept override, the id of a `bool` constant. It follows the
    /// initializer unless the pipeline sets that constant to true as well as setting `id`.
    pub given_id: Option<u16>,
}

/// The overrides that `shader` keeps, in order of id.
pub fn specialization_constants(program: &Program, shader: &Shader) -> Vec<SpecializationConstant> {
    if shader.kept_overrides.is_empty() {
        return Vec::new();
    }
    let ids = OverrideIds::of(program);
    let kept: HashSet<_> = shader.kept_overrides.iter().map(|kept| kept.id).collect();
    let describe = |(id, declaration): (OverrideId, &Override)| {
        Some(SpecializationConstant {
            id: ids.value(id).filter(|id| kept.contains(id))?,
            name: name_of(program, declaration).to_owned(),
            ty: declaration.ty.scalar()?.into_str(),
            required: declaration.initializer.is_none(),
            given_id: ids.given(id).filter(|id| kept.contains(id)),
        })
    };
    let mut constants: Vec<_> = program.overrides.iter().filter_map(describe).collect();
    constants.arrange_by_key(|constant| constant.id);
    constants
}

/// Each `@id`, then the lowest unused numbers in source order, for as long as there are any.
pub struct OverrideIds {
    values: HashMap<OverrideId, u16>,
    given: HashMap<OverrideId, u16>,
}

impl OverrideIds {
    pub fn of(program: &Program) -> Self {
        let mut named: Vec<_> =
            program.overrides.iter().filter(|(_, it)| it.name.is_some()).collect();
        named.arrange_by_key(|(_, it)| it.span);
        let taken: HashSet<_> = named.iter().filter_map(|(_, it)| it.id).collect();
        let mut unused = (0..=u16::MAX).filter(|id| !taken.contains(id));
        let values =
            named.iter().filter_map(|&(id, it)| Some((id, it.id.or_else(|| unused.next())?)));
        let values = values.collect();
        let is_dependent = |(exprs, root): &(Exprs, ExprId)| exprs.constant(*root).is_none();
        let dependent =
            named.iter().filter(|(_, it)| it.initializer.as_ref().is_some_and(is_dependent));
        Self { values, given: dependent.map(|&(id, _)| id).zip(unused).collect() }
    }

    /// The id of the constant that holds the override's value.
    pub fn value(&self, id: OverrideId) -> Option<u16> {
        self.values.get(&id).copied()
    }

    /// See [`SpecializationConstant::given_id`].
    pub(super) fn given(&self, id: OverrideId) -> Option<u16> {
        self.given.get(&id).copied()
    }
}
