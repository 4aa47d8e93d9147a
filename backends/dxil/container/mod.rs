//! The container that Direct3D loads: a header, a digest, and parts that each have a name.
//!
//! All but the last part repeat what the bitcode says, for a runtime that does not read it.

mod digest;
mod pipeline_state;
mod signatures;

use super::flags::ShaderFlags;
use super::program::DxilProgram;

const PARTS: usize = 5;
/// After the magic.
const DIGEST: std::ops::Range<usize> = 4..20;
const SIZE_AT: usize = 24;
const OFFSETS_AT: usize = 32;

pub fn assemble(program: &DxilProgram, flags: ShaderFlags, bitcode: &[u8]) -> Vec<u8> {
    const VERSION: u32 = 1;
    let mut out = LittleEndian(Vec::with_capacity(1024 + bitcode.len()));
    out.bytes(b"DXBC");
    out.words([0, 0, 0, 0, VERSION, 0, PARTS as u32]);
    out.words([0; PARTS]);
    let mut offset_at = OFFSETS_AT;
    let mut part = |name: &[u8; 4], contents: &dyn Fn(&mut LittleEndian)| {
        out.set(offset_at, out.0.len());
        offset_at += 4;
        out.bytes(name);
        out.sized(contents);
    };
    part(b"SFI0", &|out| out.bytes(&flags.features().to_le_bytes()));
    part(b"ISG1", &|out| signatures::write(out, &program.inputs, |read| read));
    part(b"OSG1", &|out| signatures::write(out, &program.outputs, |written| written ^ 0xf));
    part(b"PSV0", &|out| pipeline_state::write(out, program));
    part(b"DXIL", &|out| write_program(out, program, bitcode));
    out.set(SIZE_AT, out.0.len());
    let digest = digest::digest(&out.0[DIGEST.end..]);
    out.0[DIGEST].copy_from_slice(&digest);
    out.0
}

fn write_program(out: &mut LittleEndian, program: &DxilProgram, bitcode: &[u8]) {
    const HEADER_WORDS: u32 = 6;
    const BITCODE_AFTER_MAGIC: u32 = 16;
    let (minor, size) = (program.minor_version, bitcode.len() as u32);
    out.words([u32::from(program.shader_kind()) << 16 | 6 << 4 | minor, HEADER_WORDS + size / 4]);
    out.bytes(b"DXIL");
    out.words([1 << 8 | minor, BITCODE_AFTER_MAGIC, size]);
    out.bytes(bitcode);
}

struct LittleEndian(Vec<u8>);

impl LittleEndian {
    fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn words(&mut self, words: impl IntoIterator<Item = u32>) {
        words.into_iter().for_each(|word| self.bytes(&word.to_le_bytes()));
    }

    /// A word that holds four numbers of a byte each.
    fn packed(&mut self, numbers: [u32; 4]) {
        self.bytes(&numbers.map(|number| number as u8));
    }

    fn terminated(&mut self, text: &str) {
        self.bytes(text.as_bytes());
        self.0.push(0);
    }

    fn set(&mut self, at: usize, word: usize) {
        self.0[at..at + 4].copy_from_slice(&(word as u32).to_le_bytes());
    }

    /// Writes the size of the contents, and then those, padded to whole words.
    fn sized(&mut self, contents: impl FnOnce(&mut Self)) {
        self.words([0]);
        let start = self.0.len();
        contents(self);
        self.0.resize(self.0.len().next_multiple_of(4), 0);
        self.set(start - 4, self.0.len() - start);
    }
}
