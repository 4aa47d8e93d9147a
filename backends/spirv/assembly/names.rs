//! Friendly names for ids: `%uint_2`, `%_ptr_Function_v4float`, or what `OpName` says.

use foldhash::HashMap;
use spirv::{BuiltIn, Decoration, Op, StorageClass, Word};

use super::literal::Numbers;
use crate::backends::spirv::binary::{EncodedInstruction, instructions, take_text};
use crate::backends::spirv::grammar::enumerant;

/// A distinct name for every id. One with nothing better is called by its number.
pub struct FriendlyNames {
    by_id: Vec<String>,
    /// Each name that is taken, with the next suffix to try for another id that wants it.
    taken: HashMap<String, u32>,
}

impl FriendlyNames {
    pub fn of(module: &[Word], numbers: &Numbers) -> Self {
        let by_id = (0..module[3]).map(|id| id.to_string()).collect();
        let mut names = Self { by_id, taken: HashMap::default() };
        let mut is_named = vec![false; module[3] as usize];
        for instruction in instructions(module).take_while(|next| next.op != Op::Function) {
            if let Some((id, suggestion)) = names.suggest(instruction, numbers)
                && !std::mem::replace(&mut is_named[id as usize], true)
            {
                names.by_id[id as usize] = names.claim(&suggestion);
            }
        }
        names
    }

    pub fn get(&self, id: Word) -> &str {
        &self.by_id[id as usize]
    }

    fn suggest(
        &self,
        instruction: EncodedInstruction,
        numbers: &Numbers,
    ) -> Option<(Word, String)> {
        let name = |id| self.get(id);
        Some(match (instruction.op, instruction.operands) {
            (Op::Name, [id, text @ ..]) => (*id, take_text(&mut &*text)),
            (Op::Decorate, &[id, decoration, builtin])
                if decoration == Decoration::BuiltIn as Word =>
            {
                (id, builtin_name(BuiltIn::from_u32(builtin)?)?)
            }
            (Op::TypeVoid, &[id]) => (id, "void".into()),
            (Op::TypeBool, &[id]) => (id, "bool".into()),
            (Op::TypeInt, &[id, 8, 0]) => (id, "uchar".into()),
            (Op::TypeInt, &[id, 8, _]) => (id, "char".into()),
            (Op::TypeInt, &[id, 16, 0]) => (id, "ushort".into()),
            (Op::TypeInt, &[id, 16, _]) => (id, "short".into()),
            (Op::TypeInt, &[id, 64, 0]) => (id, "ulong".into()),
            (Op::TypeInt, &[id, 64, _]) => (id, "long".into()),
            (Op::TypeInt, &[id, _, 0]) => (id, "uint".into()),
            (Op::TypeInt, &[id, ..]) => (id, "int".into()),
            (Op::TypeFloat, &[id, 16]) => (id, "half".into()),
            (Op::TypeFloat, &[id, 64]) => (id, "double".into()),
            (Op::TypeFloat, &[id, _]) => (id, "float".into()),
            (Op::TypeVector, &[id, scalar, width]) => (id, format!("v{width}{}", name(scalar))),
            (Op::TypeMatrix, &[id, column, count]) => (id, format!("mat{count}{}", name(column))),
            (Op::TypeArray, &[id, element, count]) => {
                (id, format!("_arr_{}_{}", name(element), name(count)))
            }
            (Op::TypeRuntimeArray, &[id, element]) => {
                (id, format!("_runtimearr_{}", name(element)))
            }
            (Op::TypePointer, &[id, class, pointee]) => {
                let class = enumerant(StorageClass::from_u32(class), class);
                (id, format!("_ptr_{class}_{}", name(pointee)))
            }
            (Op::TypeStruct, &[id, ..]) => (id, format!("_struct_{id}")),
            (Op::ConstantTrue, &[_, id]) => (id, "true".into()),
            (Op::ConstantFalse, &[_, id]) => (id, "false".into()),
            (Op::Constant, &[ty, id, ref value @ ..]) => {
                (id, format!("{}_{}", name(ty), numbers.spell(ty, value).replace('-', "n")))
            }
            _ => return None,
        })
    }

    /// `suggestion` in the characters that an id may have, with a number after it if it is taken.
    fn claim(&mut self, suggestion: &str) -> String {
        let allowed = |byte: u8| if byte.is_ascii_alphanumeric() { char::from(byte) } else { '_' };
        let base: String = suggestion.bytes().map(allowed).collect();
        let mut name = base.clone();
        while self.taken.contains_key(&name) {
            let suffix = self.taken.entry(base.clone()).or_default();
            name = format!("{base}_{suffix}");
            *suffix += 1;
        }
        self.taken.insert(name.clone(), 0);
        name
    }
}

fn builtin_name(builtin: BuiltIn) -> Option<String> {
    Some(match builtin {
        BuiltIn::PrimitiveId => "gl_PrimitiveID".into(),
        BuiltIn::SampleId => "gl_SampleID".into(),
        BuiltIn::NumWorkgroups => "gl_NumWorkGroups".into(),
        BuiltIn::WorkgroupId => "gl_WorkGroupID".into(),
        BuiltIn::LocalInvocationId => "gl_LocalInvocationID".into(),
        BuiltIn::GlobalInvocationId => "gl_GlobalInvocationID".into(),
        BuiltIn::SubgroupSize
        | BuiltIn::NumSubgroups
        | BuiltIn::SubgroupId
        | BuiltIn::SubgroupLocalInvocationId => format!("{builtin:?}"),
        // Those that came with extensions have no name.
        _ if builtin > BuiltIn::InstanceIndex => return None,
        _ => format!("gl_{builtin:?}"),
    })
}
