//! The all-on solutions of growing squares, as an animated PNG and as stills.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use crate::{
    Board, Effort, Error, Limit, Outcome, Progress, Stage,
    picture::{self, io_error},
    progress::Meter,
    solve::solve_metered,
};

/// Each frame shows for 2/5 of a second. More than three flashes a second can cause seizures.
const FRAME_SECONDS: (u16, u16) = (2, 5);
const SMALLEST_FRAME: usize = 800;

/// Refuses a movie that [`write_movie`] would refuse, before any file is made for it.
pub fn check_movie(to: usize) -> Result<(), Error> {
    Limit::MovieFrames.check_sides(to, to)
}

/// Writes an animated PNG of the all-on solutions for the sides from 1 to `to`, which plays once.
///
/// Every frame is 800 pixels a side, or twice `to` if that is more. `still` is given each side with
/// its frame as a PNG of its own.
pub fn write_movie(
    to: usize,
    mut out: impl Write,
    mut still: impl FnMut(usize, &[u8]) -> io::Result<()>,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), Error> {
    check_movie(to)?;
    write(to, &mut out, &mut still, &mut Meter::new(&mut progress))
}

fn write(
    to: usize,
    out: &mut dyn Write,
    still: &mut dyn FnMut(usize, &[u8]) -> io::Result<()>,
    meter: &mut Meter,
) -> Result<(), Error> {
    meter.start(Stage::Writing, to as u64)?;
    let pixels = SMALLEST_FRAME.max(2 * to);
    let mut encoder = picture::encoder(out, pixels, pixels);
    encoder.set_animated(to as u32, 1).map_err(io_error)?;
    encoder
        .set_frame_delay(FRAME_SECONDS.0, FRAME_SECONDS.1)
        .map_err(io_error)?;
    encoder.set_filter(png::Filter::Up);
    let mut movie = encoder.write_header().map_err(io_error)?;
    for side in 1..=to {
        let frame = frame(side, pixels)?;
        movie.write_image_data(&frame).map_err(io_error)?;
        still(side, &encode_still(&frame, pixels).map_err(io_error)?)?;
        meter.advance(1)?;
    }
    Ok(movie.finish().map_err(io_error)?)
}

/// The packed pixels of the solution for one side.
fn frame(side: usize, pixels: usize) -> Result<Vec<u8>, Error> {
    let board = Board::all_on(side, side)?;
    let Outcome::Solved(solution) = solve_metered(&board, Effort::Default, &mut Meter::silent())?
    else {
        unreachable!("all-on is always solvable");
    };
    let mut frame = Vec::new();
    let mut append = |line: &[u8], times: usize| {
        frame.extend(line.repeat(times));
        Ok(())
    };
    picture::stretch(
        &solution.pattern,
        pixels,
        pixels,
        &mut append,
        &mut Meter::silent(),
    )?;
    Ok(frame)
}

fn encode_still(frame: &[u8], pixels: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut still = Vec::new();
    let mut encoder = picture::encoder(&mut still, pixels, pixels);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(frame)?;
    writer.finish()?;
    Ok(still)
}
