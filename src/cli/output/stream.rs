//! Outputs that are fed and never replaced: devices, pipes, and files that are already open.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::cannot_write;
use crate::cli::paths::{self, Descriptor};
use crate::cli::{Failure, input};

pub fn is_stream(path: &Path) -> bool {
    input::is_stream(path) || paths::descriptor(path).is_some()
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if input::is_standard_stream(path) {
        spare_terminal(&io::stdout(), bytes)?;
        return to_standard_output(bytes);
    }
    let stream = open(path).map_err(|error| cannot_write(path, error))?;
    spare_terminal(&stream, bytes)?;
    send(stream, bytes).map_err(|error| cannot_write(path, error))
}

pub fn to_standard_output(bytes: &[u8]) -> Result<(), Failure> {
    send(io::stdout(), bytes).map_err(|error| cannot_write(Path::new("-"), error))
}

/// Writes text with ANSI colours, which are dropped unless standard output wants them.
pub fn print(text: &str) -> Result<(), Failure> {
    send(anstream::stdout(), text.as_bytes()).map_err(|error| cannot_write(Path::new("-"), error))
}

fn open(path: &Path) -> io::Result<File> {
    match paths::descriptor(path) {
        // Linux would open its file anew, at a position of its own and even if it is only for reading.
        #[cfg(unix)]
        Some(Descriptor::Own(number)) => filedescriptor::FileDescriptor::dup(&number)
            .and_then(|copy| copy.as_file())
            .map_err(|_| io::Error::other("it is not open")),
        descriptor => File::options().write(true).append(descriptor.is_some()).open(path),
    }
}

/// Every binary has a zero byte, and no text has one.
fn spare_terminal(stream: &impl IsTerminal, bytes: &[u8]) -> Result<(), Failure> {
    if bytes.contains(&0) && stream.is_terminal() {
        let message = "binary is not written to a terminal; give `-o FILE` or `--format spvasm`";
        return Err(Failure::Trouble(message.to_owned()));
    }
    Ok(())
}

/// A reader that has seen enough, such as `head`, is no error.
fn send(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
