//! Chooses the constant arrays and structures that are declared once and named.
//!
//! Those that code uses are. So is a long one that several others hold, or that initializes several
//! variables: constants share their parts, and spelling a part at each use could take any room.

use crate::ast::Shader;
use crate::types::{Type, TypeInfo, Types, Value};

/// Whether a constant of this type is worth naming where another holds it.
pub fn is_long(types: &Types, ty: Type) -> bool {
    const LONGEST_REPEATED: u32 = 64;
    let TypeInfo { scalars, depth, .. } = types.info(ty);
    !ty.is_numeric() && scalars.saturating_mul(depth.into()) > LONGEST_REPEATED
}

/// The tables for the constants that code `uses` and for these `initializers`, each after its parts.
pub fn choose(shader: &Shader, uses: &[Value], initializers: &[Value]) -> Vec<Value> {
    let states = vec![Sightings::Unseen; shader.constants.count()];
    let mut search = TableSearch { shader, states, order: Vec::new() };
    for &value in uses {
        search.visit(value);
        value
            .composite_index()
            .into_iter()
            .for_each(|index| search.states[index] = Sightings::Named);
    }
    initializers.iter().for_each(|&value| search.visit_if_long(value));
    let TableSearch { states, mut order, .. } = search;
    order.retain(|value| value.composite_index().is_some_and(|at| states[at] == Sightings::Named));
    order
}

#[derive(Clone, Copy, PartialEq)]
enum Sightings {
    Unseen,
    SeenOnce,
    Named,
}

struct TableSearch<'a> {
    shader: &'a Shader,
    /// By [`Value::composite_index`].
    states: Vec<Sightings>,
    order: Vec<Value>,
}

impl TableSearch<'_> {
    fn visit_if_long(&mut self, value: Value) {
        if is_long(&self.shader.types, value.ty) {
            self.visit(value);
        }
    }

    fn visit(&mut self, value: Value) {
        let Some(index) = value.composite_index() else { return };
        if self.states[index] != Sightings::Unseen {
            return self.states[index] = Sightings::Named;
        }
        self.states[index] = Sightings::SeenOnce;
        let Shader { types, constants, .. } = self.shader;
        if types.info(value.ty).depth > 1 {
            constants.parts(types, value).for_each(|part| self.visit_if_long(part));
        }
        self.order.push(value);
    }
}
