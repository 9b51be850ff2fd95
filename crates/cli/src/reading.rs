//! The options that say how a board is written, and the reader's remarks in terms of them.

use clap::value_parser;
use lights_out_engine::reader::{ReadError, ReadNote, ReadOptions, Refusal, Remedy};

use crate::failure::Failure;
use crate::size::Size;

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ReadingOptions {
    /// Fold a flat list to this size, or split a run of boards by it [default: the preset's]
    #[arg(long, value_name = "N|RxC", conflicts_with = "all_on")]
    pub(crate) size: Option<Size>,

    /// The symbol of a lit cell, where the board leaves it open
    #[arg(long, value_name = "SYMBOL")]
    lit: Option<String>,

    /// The symbol of each state from 0 up, as N,E,S,W; their number sets the states
    #[arg(
        long,
        value_name = "LIST",
        allow_hyphen_values = true,
        conflicts_with = "lit"
    )]
    symbols: Option<String>,

    /// Read a list of the lit cells' numbers, counted in reading order from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    #[arg(conflicts_with_all = ["lit", "symbols", "hole", "all_on"])]
    lit_cells: Option<u8>,

    /// The symbol of a place that has no cell
    #[arg(long, value_name = "SYMBOL")]
    hole: Option<String>,
}

impl ReadingOptions {
    /// `options`, which the rules imply, with these on top.
    pub(crate) fn over(&self, mut options: ReadOptions) -> ReadOptions {
        if let Some(size) = self.size {
            options = options.size(size.rows, size.columns);
        }
        if let Some(symbol) = &self.lit {
            options = options.lit(symbol);
        }
        if let Some(symbols) = &self.symbols {
            options = options.symbols(symbols);
        }
        if let Some(first) = self.lit_cells {
            options = options.lit_cells(first.into());
        }
        if let Some(symbol) = &self.hole {
            options = options.hole(symbol);
        }
        options
    }

    /// One of the given options that means nothing for a picture.
    pub(crate) fn only_for_text(&self) -> Option<&'static str> {
        let options = [
            (self.lit.is_some(), "--lit"),
            (self.symbols.is_some(), "--symbols"),
            (self.lit_cells.is_some(), "--lit-cells"),
            (self.hole.is_some(), "--hole"),
        ];
        (options.into_iter()).find_map(|(is_given, name)| is_given.then_some(name))
    }
}

pub(crate) fn worded(note: &ReadNote) -> String {
    match note {
        ReadNote::OneRow { side } => format!("{note} --size {side}x{side} folds them."),
        _ => note.to_string(),
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let (mut advice, mut options) = (Vec::new(), Vec::new());
        for remedy in refusal.remedies {
            match remedy {
                Remedy::Lit => options.push("--lit"),
                Remedy::Hole => options.push("--hole"),
                Remedy::States => options.push("--states"),
                Remedy::Size => options.push("--size"),
                Remedy::Symbols => options.push("--symbols"),
                Remedy::LitCells => advice.push(
                    "If this lists the lit cells, give --lit-cells 0 or 1, and --size.".into(),
                ),
                Remedy::NumberedFromOne { symbols } => advice.push(format!(
                    "If the states are numbered from 1, give --symbols {symbols}."
                )),
                Remedy::Ring { cells } => {
                    advice.push(format!("If this is a ring, give --size 1x{cells} --wrap."));
                }
                _ => {}
            }
        }
        match &options[..] {
            [] => {}
            [only] => advice.insert(0, format!("See {only}.")),
            [rest @ .., last] => advice.insert(0, format!("See {} and {last}.", rest.join(", "))),
        }
        advice.extend(match refusal.error {
            ReadError::SeveralBoards { .. } => {
                Some("For one board on each line, use --lines.".into())
            }
            ReadError::WrongSize { .. } => Some("The size comes from --size or --preset.".into()),
            _ => None,
        });
        advice.iter().fold(refusal.error.into(), Self::advising)
    }
}
