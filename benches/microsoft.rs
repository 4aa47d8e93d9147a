//! DXC and FXC under Wine, in the server that `test/judges/setup hlsl` builds, with wgpu's flags.

use std::env;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::comparison::Outcome;
use crate::peer::HlslText;

const FXC_STRICTNESS: &str = "0x800";

/// A compiler that stays loaded, as it does in a host.
pub struct HlslCompiler {
    is_fxc: bool,
    server: Child,
}

impl HlslCompiler {
    pub fn dxc() -> Outcome<Self> {
        Self::start("dxc", "dxc/dxcompiler.dll")
    }

    pub fn fxc() -> Outcome<Self> {
        Self::start("fxc", "dawn/d3dcompiler_47.dll")
    }

    fn start(name: &str, library: &str) -> Outcome<Self> {
        let default = || Some(env::home_dir()?.join(".cache/wgslc/hlslc"));
        let home = env::var_os("HLSLC_HOME").map(PathBuf::from).or_else(default);
        let home = home.filter(|home| home.join(library).exists());
        let home = home.ok_or("run `test/judges/setup hlsl` for DXC and FXC")?.canonicalize()?;
        let server = Command::new("wine")
            .arg(home.join("hlslsrv.exe"))
            .args([name, &format!("Z:{}", home.join(library).display()).replace('/', "\\")])
            // DXC finds its validator there.
            .current_dir(home.join("dxc"))
            .env("WINEPREFIX", home.join("prefix"))
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "d3dcompiler_47,dxcompiler,dxil=n;mscoree,mshtml,winedbg.exe=")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { is_fxc: name == "fxc", server })
    }

    pub fn compile(&mut self, HlslText { text, entry_point, stage }: &HlslText) -> Outcome<()> {
        let arguments = match self.is_fxc {
            true => format!("{entry_point}\0{stage}_5_1\0{FXC_STRICTNESS}\0"),
            false => {
                format!("-E\0{entry_point}\0-T\0{stage}_6_0\0-HV\x002018\0-Ges\0-no-warnings\0")
            }
        };
        let Child { stdin: Some(requests), stdout: Some(replies), .. } = &mut self.server else {
            unreachable!("both are piped")
        };
        for chunk in [&arguments, text] {
            requests.write_all(&(chunk.len() as u32).to_le_bytes())?;
            requests.write_all(chunk.as_bytes())?;
        }
        let mut length = [0; 4];
        replies.read_exact(&mut length)?;
        let mut reply = vec![0; u32::from_le_bytes(length) as usize];
        replies.read_exact(&mut reply)?;
        match reply.split_first() {
            Some((b'1', _)) => Ok(()),
            _ => Err(if self.is_fxc { "FXC refuses it" } else { "DXC refuses it" }.into()),
        }
    }
}

impl Drop for HlslCompiler {
    /// It ends when its input does.
    fn drop(&mut self) {
        _ = self.server.wait();
    }
}
