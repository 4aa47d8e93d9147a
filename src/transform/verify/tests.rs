use crate::ast::{Constructs, ExprKind, Form, Function, Shader};
use crate::base::Id;
use crate::builtins::Builtin;
use crate::options::Safety;
use crate::transform::opaque_lets::inline_opaque_lets;
use crate::transform::sequence_effects::sequence_effects;
use crate::transform::testing::{shader, specialized};
use crate::transform::toolkit::{Term, rewrite_exprs};
use crate::transform::{
    TargetNeeds, Unpassable, lower_buffer_views, preserve_padding, run_opening_passes,
    specialize_pointer_parameters,
};
use crate::types::{AddressSpace, Type};

const SOURCE: &str = "
    var<private> count: u32;
    fn next() -> u32 { count++; return count; }
    @compute @workgroup_size(1) fn main() { let taken = next(); count = min(taken, 4); }";

fn opened() -> Shader {
    let mut shader = specialized(SOURCE);
    run_opening_passes(&mut shader, &TargetNeeds::PLAIN, |_, _, _| false, &Safety::default())
        .unwrap();
    shader.try_apply(lower_buffer_views).unwrap();
    shader
}

fn specialize_pointers(shader: &mut Shader) {
    let unpassable = Unpassable { spaces: &[AddressSpace::Storage], parts_of: &[] };
    shader.try_apply(|shader| specialize_pointer_parameters(shader, &unpassable)).unwrap();
}

/// Runs a pass that puts what `make` gives in the place of the call of `min`.
fn replace_min(make: impl Fn(Term) -> Term) {
    let replace = |shader: &mut Shader| {
        shader.needs(Form::SEQUENCED);
        rewrite_exprs(shader, Constructs::BUILTIN, |term| {
            matches!(term.kind(), ExprKind::Builtin(Builtin::Min, _)).then(|| make(term))
        });
    };
    shader(SOURCE).apply(replace).unwrap();
}

#[test]
fn passes_in_the_right_order_are_accepted() {
    let mut shader = opened();
    shader.apply(preserve_padding).unwrap();
    specialize_pointers(&mut shader);
    assert!(shader.progress.form.contains(Form::OPENED | Form::PASSABLE_POINTERS));
}

#[test]
#[should_panic(expected = "too early: it needs Form(SEQUENCED)")]
fn a_pass_that_runs_too_early_is_caught() {
    let mut shader = specialized(SOURCE);
    shader.apply(inline_opaque_lets).unwrap();
    shader.apply(|shader| sequence_effects(shader, &Safety::default())).unwrap();
}

#[test]
#[should_panic(expected = "too late: it precedes Form(PASSABLE_POINTERS)")]
fn a_pass_that_runs_too_late_is_caught() {
    let mut shader = opened();
    specialize_pointers(&mut shader);
    shader.apply(preserve_padding).unwrap();
}

#[test]
#[should_panic(expected = "this breaks Form(SEQUENCED)")]
fn a_pass_that_buries_an_effect_is_caught() {
    replace_min(|call| {
        let has_effects =
            |function: &Function| function.has_effects && function.result == Type::U32;
        let next = call.b.shader().functions.items().iter().position(has_effects).unwrap();
        call.b.call(Id::from_index(next), &[]) + 1
    });
}

#[test]
#[should_panic(expected = "ill-typed")]
fn a_builtin_with_the_wrong_operands_is_caught() {
    replace_min(|call| call.operand(0).apply(Builtin::Sin));
}
