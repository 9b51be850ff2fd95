//! Reading a board from a PNG, a line at a time.

use std::{
    io::{self, BufReader, Read, Seek, SeekFrom},
    ops::ControlFlow,
};

use png::{BitDepth, ColorType, DecodingError, Transformations};

use crate::{Board, Error, Limit, Progress, Stage, progress::Meter};

/// For each pass over an image: its first row, first column, row step and column step.
const WHOLE: &[[usize; 4]] = &[[0, 0, 1, 1]];
const INTERLACED: &[[usize; 4]] = &[
    [0, 0, 8, 8],
    [0, 4, 8, 8],
    [4, 0, 8, 4],
    [0, 2, 4, 4],
    [2, 0, 4, 2],
    [0, 1, 2, 2],
    [1, 0, 2, 1],
];

impl Board {
    /// Reads a PNG of any colour type with one pixel for each cell. A cell is lit if its pixel,
    /// shown on black, is nearer to white than to black.
    pub fn read_png(
        picture: impl Read,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let mut picture = picture.take(Limit::FileBytes.value() + 1);
        let board = read(&mut picture, &mut Meter::new(&mut progress));
        Limit::FileBytes.check(Limit::FileBytes.value() + 1 - picture.limit())?;
        board
    }
}

fn read(picture: &mut dyn Read, meter: &mut Meter) -> Result<Board, Error> {
    let mut decoder = png::Decoder::new(BufReader::with_capacity(1 << 16, Forwards(picture)));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(explain)?;
    let (rows, columns) = (header.height as usize, header.width as usize);
    Limit::GivenSide.check_sides(rows, columns)?;
    let passes = if header.interlaced { INTERLACED } else { WHOLE };
    // One-bit pictures are the largest, and their lines can be taken as they are.
    let packed = header.bit_depth == BitDepth::One && !header.interlaced;
    if !packed {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(explain)?;
    let samples = reader.output_color_type().0.samples();
    let shades = packed.then(|| one_bit_shades(reader.info()));

    meter.start(Stage::Reading, (rows * columns) as u64)?;
    let length = columns.div_ceil(64);
    let mut words = vec![0; rows * length];
    for &[top, left, down, across] in passes.iter().filter(|pass| pass[1] < columns) {
        for row in words.chunks_mut(length).skip(top).step_by(down) {
            let line = reader.next_row().map_err(explain)?.ok_or_else(cut_short)?;
            let places = (left..columns).step_by(across);
            meter.advance(places.len() as u64)?;
            if let Some(shades) = shades {
                copy_bits(row, line.data(), shades);
                row[length - 1] &= u64::MAX >> (columns.wrapping_neg() % 64);
            } else {
                for (column, pixel) in places.zip(line.data().chunks_exact(samples)) {
                    row[column / 64] |= u64::from(is_lit(pixel)) << (column % 64);
                }
            }
        }
    }
    reader.finish().map_err(explain)?;
    Ok(Board::from_words(columns, words))
}

fn is_lit(pixel: &[u8]) -> bool {
    let (red, green, blue, alpha) = match *pixel {
        [grey] => (grey, grey, grey, 255),
        [grey, alpha] => (grey, grey, grey, alpha),
        [red, green, blue] => (red, green, blue, 255),
        [red, green, blue, alpha] => (red, green, blue, alpha),
        _ => unreachable!("a pixel has one to four samples"),
    };
    let brightness = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
    2 * brightness * u32::from(alpha) > 1000 * 255 * 255
}

/// Whether a 0 and a 1 are lit.
fn one_bit_shades(info: &png::Info) -> [bool; 2] {
    let transparency = info.trns.as_deref().unwrap_or_default();
    if info.color_type != ColorType::Indexed {
        return [false, transparency.last() != Some(&1)];
    }
    let palette = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    [0, 1].map(|index| {
        let [red, green, blue] = *palette.get(index).unwrap_or(&[0; 3]);
        is_lit(&[red, green, blue, *transparency.get(index).unwrap_or(&255)])
    })
}

fn copy_bits(row: &mut [u64], line: &[u8], shades: [bool; 2]) {
    let [zeros, ones] = shades.map(|lit| if lit { u64::MAX } else { 0 });
    let (whole, rest) = line.as_chunks();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    for (word, bytes) in row.iter_mut().zip(whole.iter().chain([&last])) {
        let bits = u64::from_be_bytes(*bytes).reverse_bits();
        *word = bits & ones | !bits & zeros;
    }
}

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            cut_short()
        }
        DecodingError::IoError(error) => Error::Io(error),
        other => Error::Png(other.to_string()),
    }
}

fn cut_short() -> Error {
    Error::Png("The file is cut short.".to_owned())
}

/// Lets a pipe be decoded: the library asks for `Seek`, but only reads forwards.
struct Forwards<'a>(&'a mut dyn Read);

impl Read for Forwards<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Seek for Forwards<'_> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
