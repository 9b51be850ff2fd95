//! The completion scripts and the manual page, both made from the parser's own definition.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::args::Args;
use crate::failure::Failure;

pub(crate) fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Args::command(),
        env!("CARGO_BIN_NAME"),
        &mut script,
    );
    script
}

/// One page, with a section for each command.
pub(crate) fn page() -> Result<Vec<u8>, Failure> {
    let mut page = Vec::new();
    write_page(&mut page).map_err(Failure::printing)?;
    Ok(page)
}

fn write_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = Args::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;

    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string);
        Roff::new()
            .control("SH", [&*command.get_name().to_uppercase()])
            .text([roman(about.unwrap_or_default() + ".")])
            .to_writer(page)?;
        let man = Man::new(command.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        write_notes(command, &mut sections)?;
        let subsections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
        page.write_all(subsections.as_bytes())?;
    }
    write_notes(&program, page)
}

/// The paragraphs that end a command's help, each a heading over lines that are set as they are.
fn write_notes(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let notes = command.get_after_help().map(ToString::to_string);
    let mut roff = Roff::new();
    for (heading, body) in notes
        .iter()
        .flat_map(|it| it.split("\n\n"))
        .filter_map(|it| it.split_once(":\n"))
    {
        roff.control("SH", [&*heading.to_uppercase()])
            .control("nf", []);
        for line in body.lines() {
            roff.text([roman(line.trim_start())]);
        }
        roff.control("fi", []);
    }
    page.write_all(roff.render().as_bytes())
}
