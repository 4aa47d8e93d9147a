//! Writes outputs so that a failed run leaves no partial file, and earlier outputs untouched.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::TempPath;

use super::Failure;
use super::input::{self, is_standard_stream};

/// Where an output goes, and its contents.
pub type OutputFile = (PathBuf, Vec<u8>);

/// Writes every file or none. Each is written under another name, and all are renamed at the end.
pub fn write_all(outputs: &[OutputFile]) -> Result<(), Failure> {
    let (streams, files): (Vec<_>, Vec<_>) = outputs.iter().partition(|(path, _)| is_stream(path));
    let mut staged: Vec<(TempPath, PathBuf)> = Vec::new();
    for (path, bytes) in files {
        let (temporary, destination) = stage(path, bytes).map_err(cannot_write(path))?;
        if staged.iter().any(|(_, earlier)| *earlier == destination) {
            return Err(Failure::Trouble(format!("two outputs are named `{}`", path.display())));
        }
        staged.push((temporary, destination));
    }
    for (path, bytes) in streams {
        if is_standard_output(path) {
            spare_terminal(&io::stdout(), bytes)?;
            to_standard_output(bytes)?;
        } else {
            let stream = File::options().write(true).open(path).map_err(cannot_write(path))?;
            spare_terminal(&stream, bytes)?;
            send(stream, bytes).map_err(cannot_write(path))?;
        }
    }
    staged.into_iter().try_for_each(|(temporary, destination)| {
        temporary.persist(&destination).map_err(|error| cannot_write(&destination)(error.error))
    })
}

pub fn to_standard_output(bytes: &[u8]) -> Result<(), Failure> {
    send(io::stdout(), bytes).map_err(cannot_write_standard_output)
}

/// Writes text with ANSI colours, which are dropped unless standard output wants them.
pub fn print(text: &str) -> Result<(), Failure> {
    send(anstream::stdout(), text.as_bytes()).map_err(cannot_write_standard_output)
}

pub const IS_INPUT: &str = "it is the input";

/// Refuses an output that is one of the inputs, under any name.
pub fn protect_inputs<'a>(
    inputs: impl Iterator<Item = &'a PathBuf> + Clone,
    outputs: &[OutputFile],
) -> Result<(), Failure> {
    // Opening a pipe again would block.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let open_input =
        |path: &PathBuf| if is_standard_stream(path) { Handle::stdin().ok() } else { open(path) };
    for (path, _) in outputs.iter().filter(|(path, _)| !is_standard_stream(path)) {
        if open(path).is_some_and(|file| inputs.clone().filter_map(open_input).any(|it| it == file))
        {
            return Err(Failure::io("write", path, IS_INPUT));
        }
    }
    Ok(())
}

/// Whether the path is a device or a pipe, which renaming would destroy instead of feeding.
pub fn is_stream(path: &Path) -> bool {
    is_standard_output(path) || input::is_stream(path)
}

/// Where standard output is a file, `/dev/stdout` is a link to it, which is not to be replaced.
fn is_standard_output(path: &Path) -> bool {
    is_standard_stream(path) || path == Path::new("/dev/stdout")
}

/// Every SPIR-V module has a zero byte, and no text has one.
fn spare_terminal(stream: &impl IsTerminal, bytes: &[u8]) -> Result<(), Failure> {
    if bytes.contains(&0) && stream.is_terminal() {
        let message = "binary is not written to a terminal; give `-o FILE` or `--format spvasm`";
        return Err(Failure::Trouble(message.to_owned()));
    }
    Ok(())
}

/// Writes a temporary file in the destination's folder, and finds the destination behind any link.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = fs::canonicalize(destination.parent().unwrap_or(&destination))?;
    // Unlike tempfile's own, `create_new` gives the permissions that any new file would have.
    let mut file = tempfile::Builder::new().make_in(&folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Ok(earlier) = fs::metadata(&destination) {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    Ok((file.into_temp_path(), folder.join(destination.file_name().unwrap_or_default())))
}

/// A reader that has seen enough, such as `head`, is no error.
fn send(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::io("write", path, error)
}

fn cannot_write_standard_output(error: io::Error) -> Failure {
    Failure::Trouble(format!("cannot write to standard output: {error}"))
}
