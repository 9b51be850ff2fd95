//! Pictures and movies, decoded by the `png` library and replayed.

use std::io::{self, Cursor, Write};

use lights_out_giant::{Error, unwatched, write_movie};

use crate::grid::{self, Grid};

fn open(picture: &[u8]) -> png::Reader<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(picture));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.read_info().unwrap()
}

fn white_pixels(reader: &mut png::Reader<Cursor<&[u8]>>) -> Grid {
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let line = |line: &[u8]| line.iter().map(|&grey| grey == 255).collect();
    pixels.chunks(frame.line_size).map(line).collect()
}

#[test]
fn a_picture_replays_to_its_board() {
    for (rows, columns) in [
        (1, 1),
        (5, 5),
        (3, 63),
        (7, 64),
        (70, 65),
        (9, 121),
        (400, 400),
        (1500, 1501),
    ] {
        let mut picture = Vec::new();
        grid::all_on(rows, columns)
            .pattern
            .write_png(&mut picture, 1, unwatched)
            .unwrap();
        let mut reader = open(&picture);
        assert_eq!(reader.info().bit_depth, png::BitDepth::One);
        assert_eq!(
            grid::replay(&white_pixels(&mut reader)),
            vec![vec![true; columns]; rows]
        );
        reader.finish().unwrap();
    }
}

#[test]
fn a_scale_makes_each_cell_a_square() {
    let pattern = grid::all_on(11, 67).pattern;
    let cells = grid::cells(&pattern);
    for scale in [2, 3, 8, 21] {
        let mut picture = Vec::new();
        pattern.write_png(&mut picture, scale, unwatched).unwrap();
        let line = |y: usize| {
            (0..67 * scale)
                .map(|x| cells[y / scale][x / scale])
                .collect()
        };
        let expected: Grid = (0..11 * scale).map(line).collect();
        assert_eq!(white_pixels(&mut open(&picture)), expected, "{scale}");
    }
}

/// Refuses the write that would pass its room. Later ones succeed, as when space is freed.
struct FillingDisk(Option<usize>);

impl Write for FillingDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(room) = self.0.take() {
            self.0 = Some(
                room.checked_sub(bytes.len())
                    .ok_or(io::ErrorKind::StorageFull)?,
            );
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn assert_a_full_disk_is_reported(write: impl Fn(&mut dyn Write) -> Result<(), Error>) {
    let mut whole = Vec::new();
    write(&mut whole).unwrap();
    let ends = (0..100).chain(whole.len() - 40..whole.len()).step_by(3);
    for room in ends.chain([whole.len() / 2]) {
        match write(&mut FillingDisk(Some(room))) {
            Err(Error::Io(error)) => assert_eq!(error.kind(), io::ErrorKind::StorageFull),
            other => panic!("with room for {room} bytes: {other:?}"),
        }
    }
}

#[test]
fn a_full_disk_is_reported_wherever_it_strikes() {
    for side in [40, 2000] {
        let pattern = grid::all_on(side, side).pattern;
        assert_a_full_disk_is_reported(|out| pattern.write_png(out, 1, unwatched));
    }
    assert_a_full_disk_is_reported(|out| write_movie(2, out, |_, _| Ok(()), unwatched));
}

#[test]
fn a_movie_shows_each_solution_at_one_size_and_a_safe_pace() {
    let (mut movie, mut stills) = (Vec::new(), Vec::new());
    let keep = |side, still: &[u8]| {
        stills.push((side, still.to_vec()));
        Ok(())
    };
    write_movie(9, &mut movie, keep, unwatched).unwrap();
    let mut reader = open(&movie);
    assert_eq!(reader.info().animation_control.unwrap().num_frames, 9);
    assert!(stills.iter().map(|(side, _)| *side).eq(1..=9));
    for (side, still) in stills {
        let frame = white_pixels(&mut reader);
        let control = reader.info().frame_control.unwrap();
        assert_eq!((control.width, control.height), (800, 800));
        assert!(3 * control.delay_num >= control.delay_den);
        assert!(frame == white_pixels(&mut open(&still)));
        let centres = || (0..side).map(|cell| (2 * cell + 1) * 400 / side);
        let presses = centres()
            .map(|y| centres().map(|x| frame[y][x]).collect())
            .collect();
        assert_eq!(grid::replay(&presses), vec![vec![true; side]; side]);
    }
    reader.finish().unwrap();
}

#[test]
fn the_picture_in_the_docs_is_the_solution() {
    let picture = include_bytes!("../../../../docs/images/all-on-400.png");
    assert!(white_pixels(&mut open(picture)) == grid::cells(&grid::all_on(400, 400).pattern));
}
