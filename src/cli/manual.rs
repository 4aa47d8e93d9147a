//! Shell completions and the man page, both made from the description that `--help` prints.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::{Failure, output};

pub fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "wgslc", &mut script);
    output::to_standard_output(&script)
}

/// One page serves the subcommand too, so that there is one file to install.
pub fn man_page() -> Result<(), Failure> {
    let command = Args::command();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    let mut render = || {
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        page.extend(SYNOPSIS.as_bytes());
        man.render_options_section(&mut page)?;
        for subcommand in command.get_subcommands() {
            page.extend(verbatim(subcommand.get_name(), &own_help(subcommand)).as_bytes());
        }
        let examples = command.get_after_help().unwrap_or_default().to_string();
        page.extend(verbatim("examples", examples.trim_start_matches("Examples:\n")).as_bytes());
        man.render_version_section(&mut page)
    };
    render().map_err(|error| Failure::Trouble(format!("cannot make the man page: {error}")))?;
    output::to_standard_output(&page)
}

const SYNOPSIS: &str = r".SH SYNOPSIS
\fBwgslc\fR [\fIOPTIONS\fR] \fIINPUT\fR...
.br
\fBwgslc snapshot\fR [\fIOPTIONS\fR] \fIPATH\fR...
";

/// The help without the flags under headings, which the main command has too.
fn own_help(subcommand: &clap::Command) -> String {
    let hide_shared = |arg: clap::Arg| {
        let is_shared = arg.get_help_heading().is_some();
        arg.hide(is_shared)
    };
    subcommand.clone().mut_args(hide_shared).render_help().to_string()
}

/// A section of roff whose lines are not refilled.
fn verbatim(heading: &str, text: &str) -> String {
    let escape = |line: &str| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"));
    let lines: String = text.lines().map(escape).collect();
    format!(".SH {}\n.nf\n{lines}.fi\n", heading.to_uppercase())
}
