//! A solution as a PNG, white for a press.

use std::io::{self, Write};

use crate::answer::Cells;
use crate::failure::Failure;
use crate::progress::Bar;
use crate::puzzle::Puzzle;
use crate::safe_file::SafeFile;

pub(crate) fn save(
    puzzle: &Puzzle,
    cells: &Cells,
    scale: usize,
    mut file: SafeFile,
) -> Result<(), Failure> {
    let states = match puzzle {
        Puzzle::General(board) => board.rules().states(),
        Puzzle::Giant(_) => 2,
    };
    let result = match cells {
        Cells::Streamed(pattern) => pattern.write_png(&mut file, scale, Bar::new().watch()),
        Cells::Rows(rows) => (encode(rows, states, scale))
            .and_then(|picture| file.write_all(&picture))
            .map_err(Into::into),
    };
    result.map_err(|error| file.failure(error))?;
    file.keep()
}

/// With more than two states, a cell is brighter the more often it is pressed.
///
/// These boards are small, and their lines repeat, so the file is small at any scale.
fn encode(rows: &[String], states: u8, scale: usize) -> io::Result<Vec<u8>> {
    let mut picture = Vec::new();
    let (width, height) = (rows[0].len() * scale, rows.len() * scale);
    let mut encoder = png::Encoder::new(&mut picture, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(match states {
        2 => png::BitDepth::One,
        _ => png::BitDepth::Eight,
    });
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let shade = |cell: char| (cell.to_digit(10).unwrap_or(0) * 255 / u32::from(states - 1)) as u8;
    let pack = |eight: &[u8]| {
        (0..)
            .zip(eight)
            .map(|(bit, shade)| shade & (0x80 >> bit))
            .sum::<u8>()
    };
    for row in rows {
        let mut line: Vec<u8> = row
            .chars()
            .flat_map(|cell| vec![shade(cell); scale])
            .collect();
        if states == 2 {
            line = line.chunks(8).map(pack).collect();
        }
        (0..scale).try_for_each(|_| stream.write_all(&line))?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(picture)
}
