//! The values of overrides: the host's, or else their initializers'.

use foldhash::HashMap;
use wgslc_syntax::round_to_f16;

use super::fold;
use super::tables::Handles;
use crate::ast::{ExprId, ExprKind, Exprs, Override, OverrideId, Program, Shader};
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Options;
use crate::types::{Scalar, Type, Value};

/// What is known of each override that the shader uses.
#[derive(Default)]
pub struct OverrideValues {
    /// Its value, or else the named override that the pipeline may yet change it through.
    known: HashMap<OverrideId, Result<Value, OverrideId>>,
    /// Those without a value, in order, each with what is left of its initializer.
    pub open: Vec<(OverrideId, Option<(Exprs, ExprId)>)>,
}

impl OverrideValues {
    /// `used` is in order, so each initializer finds the values that it needs.
    pub fn evaluate(
        program: &Program,
        used: &[OverrideId],
        handles: Option<&Handles>,
        options: &Options,
        shader: &mut Shader,
    ) -> Result<Self, Problem> {
        let given = given_values(program, options)?;
        let mut values = Self::default();
        for &id in used {
            if let Some(&value) = given.get(&id) {
                values.known.insert(id, Ok(value));
                continue;
            }
            let declaration = &program.overrides[id];
            let mut initializer = declaration.initializer.clone();
            let mut known = Err(id);
            if let Some((exprs, root)) = &mut initializer {
                handles.inspect(|handles| handles.update_exprs(exprs));
                fold::substitute(exprs, &values, shader)?;
                known = exprs.constant(*root).ok_or_else(|| values.first_open(exprs).unwrap_or(id));
            }
            if options.keep_overrides && declaration.name.is_some() {
                known = Err(id);
            }
            match known {
                Ok(_) => {}
                Err(_) if options.keep_overrides || options.tolerates_missing_overrides => {
                    values.open.push((id, initializer));
                }
                Err(_) => return Err(missing(program, declaration)),
            }
            values.known.insert(id, known);
        }
        Ok(values)
    }

    fn first_open(&self, exprs: &Exprs) -> Option<OverrideId> {
        exprs.nodes.items().iter().find_map(|expr| match expr.kind {
            ExprKind::Override(id) => self.known[&id].err(),
            _ => None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    /// The value of `id`, unless the pipeline is to supply it.
    pub fn get(&self, id: OverrideId) -> Option<Value> {
        self.known[&id].ok()
    }

    /// The value of an override that decides `what`, which cannot wait for the pipeline.
    pub fn require(&self, program: &Program, id: OverrideId, what: &str) -> Result<Value, Problem> {
        self.known[&id].map_err(|kept| {
            let (declaration, used) = (&program.overrides[kept], program.overrides[id].span);
            let name = name_of(program, declaration);
            let message = format!("the override `{name}` cannot be kept, as it decides {what}");
            Problem::error(ErrorCode::MissingOverride, declaration.span, message)
                .label((id != kept).then_some(used), "used here")
                .help(give_it_a_value(name))
        })
    }
}

pub fn give_it_a_value(name: &str) -> String {
    format!("give it a value, as in `--override {name}=VALUE`")
}

pub fn name_of<'a>(program: &'a Program, declaration: &Override) -> &'a str {
    declaration.name.map_or("", |name| program.names.text(name))
}

fn missing(program: &Program, declaration: &Override) -> Problem {
    let message = format!("the override `{}` has no value", name_of(program, declaration));
    Problem::error(ErrorCode::MissingOverride, declaration.span, message)
        .help("give it one when you create the pipeline, or an initializer")
}

pub(super) fn given_values(
    program: &Program,
    options: &Options,
) -> Result<HashMap<OverrideId, Value>, Problem> {
    let (floats, integers) = (&options.overrides, &options.integer_overrides);
    let mut values = HashMap::default();
    if floats.is_empty() && integers.is_empty() {
        return Ok(values);
    }
    let named = || program.overrides.iter().filter(|(_, declaration)| declaration.name.is_some());
    let keys = match &program.directory {
        Some(directory) => &directory.overrides,
        None => &program.override_keys(),
    };
    let only_integers = integers.iter().filter(|&(key, _)| !floats.contains_key(key));
    let numbers = floats.iter().map(|(key, &number)| (key, number));
    for (key, number) in numbers.chain(only_integers.map(|(key, &whole)| (key, whole as f64))) {
        let Some(&id) = keys.get(key) else {
            let problem = Problem::error(
                ErrorCode::InvalidOverride,
                None,
                format!("the module has no override `{key}`"),
            );
            return Err(problem
                .did_you_mean(key, named().map(|(_, declaration)| name_of(program, declaration))));
        };
        let Override { ty, span, .. } = program.overrides[id];
        let invalid = |message| Problem::error(ErrorCode::InvalidOverride, span, message);
        let exact = integers.get(key).copied();
        let value = convert(number, exact, ty).ok_or_else(|| {
            let number = exact.map_or_else(|| format!("{number:?}"), |whole| whole.to_string());
            invalid(format!(
                "the value {number} given for `{key}` does not fit in `{}`",
                program.types.spell(&program.names, ty)
            ))
        })?;
        if values.insert(id, value).is_some() {
            return Err(invalid(format!("`{key}` is given a value both by name and by `@id`")));
        }
    }
    Ok(values)
}

/// WebGPU's conversion of a pipeline constant: integers truncate, floats round, neither wraps.
fn convert(number: f64, exact: Option<i128>, ty: Type) -> Option<Value> {
    let whole = exact.unwrap_or(number.trunc() as i128);
    let float = |scalar, rounded: f64| rounded.is_finite().then(|| Value::float(scalar, rounded));
    match ty.scalar().filter(|_| number.is_finite())? {
        Scalar::Bool => Some(Value::bool(number != 0.0)),
        Scalar::I32 => whole.try_into().ok().map(Value::i32),
        Scalar::U32 => whole.try_into().ok().map(Value::u32),
        Scalar::I64 => whole.try_into().ok().map(|whole| Value::int(Scalar::I64, whole)),
        Scalar::U64 => {
            u64::try_from(whole).ok().map(|whole| Value::int(Scalar::U64, whole.cast_signed()))
        }
        Scalar::I16 => i16::try_from(whole).ok().map(|whole| Value::int(Scalar::I16, whole.into())),
        Scalar::U16 => u16::try_from(whole).ok().map(|whole| Value::int(Scalar::U16, whole.into())),
        Scalar::F64 => float(Scalar::F64, number),
        Scalar::F16 => float(Scalar::F16, round_to_f16(number)),
        Scalar::F32 => float(Scalar::F32, (number as f32).into()),
        Scalar::AbstractInt | Scalar::AbstractFloat => None,
    }
}
