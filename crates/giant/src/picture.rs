//! Patterns as one-bit PNG pictures, written a row at a time.

use std::{
    io::{self, BufWriter, Write},
    ops::ControlFlow,
};

use flate2::{Compression, write::ZlibEncoder};

use crate::{Error, Limit, Pattern, Progress, Row, progress::Meter};

/// PNG's filters that store a line as it is, and as its difference from the line above.
const PLAIN: u8 = 0;
const UP: u8 = 2;

/// Refuses a picture that [`Pattern::write_png`] would refuse, before the board is solved.
pub fn check_picture(rows: usize, columns: usize, scale: usize) -> Result<(), Error> {
    if scale == 0 {
        return Err(Error::ZeroScale);
    }
    Limit::PictureSide.check_sides(rows.saturating_mul(scale), columns.saturating_mul(scale))
}

impl Pattern {
    /// Writes a PNG in which each cell is a square of `scale` pixels a side, white if it is in the
    /// pattern. `out` is flushed, and need not be buffered.
    pub fn write_png(
        &self,
        mut out: impl Write,
        scale: usize,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        check_picture(self.rows(), self.columns(), scale)?;
        write(self, &mut out, scale, &mut Meter::new(&mut progress))
    }
}

fn write(
    pattern: &Pattern,
    out: &mut dyn Write,
    scale: usize,
    meter: &mut Meter,
) -> Result<(), Error> {
    let (width, height) = (pattern.columns() * scale, pattern.rows() * scale);
    let mut writer = encoder(out, width, height)
        .write_header()
        .map_err(io_error)?;
    // The library's own streaming writer drops an error in its last chunk, as from a full disk.
    let chunks = BufWriter::with_capacity(1 << 18, DataChunks(&mut writer));
    let mut zlib = ZlibEncoder::new(chunks, compression(pattern, scale));
    let mut same_again = vec![0; 1 + width.div_ceil(8)];
    same_again[0] = UP;
    let mut draw = |line: &[u8], times: usize| {
        zlib.write_all(&[PLAIN])?;
        zlib.write_all(line)?;
        (1..times).try_for_each(|_| zlib.write_all(&same_again))
    };
    stretch(pattern, width, height, &mut draw, meter)?;
    zlib.finish()?.flush()?;
    Ok(writer.finish().map_err(io_error)?)
}

pub(crate) fn encoder<W: Write>(out: W, width: usize, height: usize) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    encoder
}

/// Stretches the pattern to a size that is no smaller than its own. `draw` is given each row as
/// a line of packed pixels, with the number of times that it repeats.
pub(crate) fn stretch(
    pattern: &Pattern,
    width: usize,
    height: usize,
    draw: &mut dyn FnMut(&[u8], usize) -> io::Result<()>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let mut line = vec![0; width.div_ceil(8)];
    let top = |row| edge(row, pattern.rows(), height);
    let mut rows_done = 0;
    let mut visit = |row: &Row| {
        fill_line(&mut line, row, width);
        rows_done += 1;
        draw(&line, top(rows_done) - top(rows_done - 1))
    };
    pattern.stream(&mut visit, meter)
}

/// A large pattern of about half the cells is noise to zlib, which would take long to gain nothing.
fn compression(pattern: &Pattern, scale: usize) -> Compression {
    let cells = pattern.rows() as u64 * pattern.columns() as u64;
    let noise = scale == 1 && (45..55).contains(&(100 * pattern.count() / cells));
    match cells {
        ..1_000_000 => Compression::default(),
        _ if noise => Compression::none(),
        _ => Compression::new(2),
    }
}

/// The first pixel of a cell, when `cells` are spread over `pixels`.
fn edge(cell: usize, cells: usize, pixels: usize) -> usize {
    (cell as u64 * pixels as u64 / cells as u64) as usize
}

/// PNG puts the leftmost pixel in the highest bit.
fn fill_line(line: &mut [u8], row: &Row, width: usize) {
    if width == row.len() {
        let (whole, rest) = line.as_chunks_mut::<8>();
        let mut words = row
            .words()
            .iter()
            .map(|word| word.reverse_bits().to_be_bytes());
        for (bytes, word) in whole.iter_mut().zip(&mut words) {
            *bytes = word;
        }
        if let Some(word) = words.next() {
            rest.copy_from_slice(&word[..rest.len()]);
        }
        return;
    }
    line.fill(0);
    let mut start = 0;
    for (column, set) in row.iter().enumerate() {
        let end = edge(column + 1, row.len(), width);
        for pixel in start..end {
            line[pixel / 8] |= u8::from(set) << (7 - pixel % 8);
        }
        start = end;
    }
}

/// Makes a chunk of image data from each write.
struct DataChunks<'a, W: Write>(&'a mut png::Writer<W>);

impl<W: Write> Write for DataChunks<'_, W> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        self.0
            .write_chunk(png::chunk::IDAT, data)
            .map_err(io_error)?;
        Ok(data.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The library's own conversion would lose the kind of error.
pub(crate) fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
