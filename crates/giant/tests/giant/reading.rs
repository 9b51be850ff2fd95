//! Boards from text and from PNG.

use std::io::{self, Read, Write};

use lights_out_giant::{Board, Effort, Error, Limit, unwatched};
use png::{BitDepth, ColorType};
use proptest::{prelude::*, sample::select};

use crate::{
    grid::{self, Grid},
    limits::limit,
};

fn from_text(text: impl AsRef<[u8]>) -> Result<Grid, Error> {
    Board::read_text(text.as_ref(), None, unwatched).map(|board| grid::lights(&board))
}

fn as_text(lights: &Grid, symbols: [&str; 2], between: &str, line_end: &str) -> String {
    let line = |row: &Vec<bool>| {
        let cells: Vec<_> = row.iter().map(|&lit| symbols[usize::from(lit)]).collect();
        cells.join(between)
    };
    lights.iter().map(line).collect::<Vec<_>>().join(line_end)
}

proptest! {
    #[test]
    fn text_reads_alike_however_it_was_saved(
        (rows, columns, seed) in (1..6_usize, 1..200_usize, any::<u64>()),
        start in select(&["", "\u{feff}", "\n  ", "[["]),
        symbols in select(&[["0", "1"], [".", "#"], ["·", "O"], ["\"0\"", "\"1\""]]),
        between in select(&["", " ", ",", ", ", "\t", ";", "\u{a0}"]),
        line_end in select(&["\n", "\r\n", "\r", " \n\n", ",\n", "/", "],\n ["]),
        end in select(&["", "\n", "\r\n\r\n", "]]"]),
    ) {
        let lights = grid::random(rows, columns, seed);
        let text = [start, &as_text(&lights, symbols, between, line_end), end].concat();
        prop_assert_eq!(from_text(text)?, lights);
    }
}

#[test]
fn text_longer_than_the_buffer_reads_whole() {
    let lights = grid::random(500, 701, 1);
    for (symbols, between) in [(["0", "1"], ""), (["0", "1"], ","), (["·", "#"], "")] {
        assert!(from_text(as_text(&lights, symbols, between, "\r\n")).unwrap() == lights);
    }
}

#[test]
fn bad_text_is_refused_with_its_place() {
    for (text, message) in [
        (
            &b"1111\r\n\r\n1000\r\n110"[..],
            "Line 4 has 3 cells, but the rows above have 4.",
        ),
        (
            b"11\n1111",
            "Line 2 has 4 cells, but the rows above have 2.",
        ),
        (b"1111\n1200\n", "Line 2 has '2' where cell 2 should be."),
        (b"1.0,0.0\n", "Line 1 has '.' where cell 2 should be."),
        (b"OOX\nXXO\n", "Line 1 has 'X' where cell 3 should be."),
        (
            b"10\n1\xff",
            "Line 2 has '\u{fffd}' where cell 2 should be.",
        ),
        (b" \n\n", "The board has no cells."),
    ] {
        let error = from_text(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn text_past_a_limit_is_refused_without_reading_on() {
    let read = |text: &mut dyn Read, length| Board::read_text(text, length, unwatched);
    assert_eq!(limit(read(&mut io::repeat(b'1'), None)), Limit::GivenSide);
    assert_eq!(
        limit(read(&mut io::empty(), Some(1 << 30))),
        Limit::FileBytes
    );
    for piece in ["1", "1\n"] {
        assert!(from_text(piece.repeat(40_000)).is_ok());
        assert_eq!(limit(from_text(piece.repeat(40_001))), Limit::GivenSide);
    }
}

/// A PNG in which each dark or lit cell has the given samples.
fn as_png(lights: &Grid, mut info: png::Info<'static>, samples: [&[u16]; 2]) -> Vec<u8> {
    (info.width, info.height) = (lights[0].len() as u32, lights.len() as u32);
    let adam7 = [
        "16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656",
        "77777777",
    ];
    let pass_of = |y: usize, x: usize| {
        if info.interlaced {
            adam7[y % 8].as_bytes()[x % 8]
        } else {
            b'1'
        }
    };
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    for pass in b'1'..=b'7' {
        for (y, row) in lights.iter().enumerate() {
            let bits: Vec<_> = (0..row.len())
                .filter(|&x| pass_of(y, x) == pass)
                .flat_map(|x| samples[usize::from(row[x])])
                .flat_map(|sample| {
                    (0..info.bit_depth as u8)
                        .rev()
                        .map(move |bit| (sample >> bit & 1) as u8)
                })
                .collect();
            if !bits.is_empty() {
                // Spare bits may hold anything.
                let byte = |bits: &[u8]| {
                    (0..8).fold(0, |byte, bit| byte << 1 | bits.get(bit).unwrap_or(&1))
                };
                let line: Vec<_> = [0].into_iter().chain(bits.chunks(8).map(byte)).collect();
                zlib.write_all(&line).unwrap();
            }
        }
    }
    let mut picture = Vec::new();
    let mut writer = png::Encoder::with_info(&mut picture, info)
        .unwrap()
        .write_header()
        .unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &zlib.finish().unwrap())
        .unwrap();
    writer.finish().unwrap();
    picture
}

fn format(colour: ColorType, depth: BitDepth) -> png::Info<'static> {
    let mut info = png::Info::default();
    (info.color_type, info.bit_depth) = (colour, depth);
    if colour == ColorType::Indexed {
        info.palette = Some(vec![250, 250, 240, 0, 0, 90].into());
    }
    info
}

#[test]
fn white_is_lit_in_every_kind_of_png() {
    use {BitDepth::*, ColorType::*};
    let formats: [(_, _, [&[u16]; 2]); 12] = [
        (Grayscale, One, [&[0], &[1]]),
        (Grayscale, Two, [&[1], &[2]]),
        (Grayscale, Four, [&[0], &[15]]),
        (Grayscale, Eight, [&[127], &[128]]),
        (Grayscale, Sixteen, [&[0x00ff], &[0xff00]]),
        (GrayscaleAlpha, Eight, [&[255, 0], &[255, 255]]),
        (Indexed, One, [&[1], &[0]]),
        (Indexed, Eight, [&[1], &[0]]),
        (Rgb, Eight, [&[0, 0, 255], &[255, 255, 0]]),
        (Rgb, Sixteen, [&[0; 3], &[0xffff; 3]]),
        (Rgba, Eight, [&[9, 9, 9, 255], &[255; 4]]),
        (Rgba, Sixteen, [&[0; 4], &[0xffff; 4]]),
    ];
    for (colour, depth, samples) in formats {
        for (rows, columns) in [(1, 1), (2, 3), (5, 1), (9, 64), (19, 131)] {
            for interlaced in [false, true] {
                let lights = grid::replay(&grid::random(rows, columns, 7));
                let mut info = format(colour, depth);
                info.interlaced = interlaced;
                let board =
                    Board::read_png(&as_png(&lights, info, samples)[..], unwatched).unwrap();
                assert_eq!(
                    grid::lights(&board),
                    lights,
                    "{colour:?} {depth:?} {interlaced}"
                );
                assert_eq!(
                    grid::replay(&grid::cells(&grid::solved(&board, Effort::Default).pattern)),
                    lights
                );
            }
        }
    }
}

#[test]
fn a_damaged_or_oversized_png_is_refused() {
    let one_bit = |lights| {
        as_png(
            &lights,
            format(ColorType::Grayscale, BitDepth::One),
            [&[0], &[1]],
        )
    };
    let read = |bytes: &[u8]| Board::read_png(bytes, unwatched);
    let mut picture = one_bit(grid::random(20, 20, 3));
    for length in 0..picture.len() {
        assert!(
            matches!(read(&picture[..length]), Err(Error::Png(_))),
            "{length}"
        );
    }
    picture[60] ^= 1;
    assert!(matches!(read(&picture), Err(Error::Png(_))));
    assert_eq!(
        limit(read(&one_bit(grid::random(1, 40_001, 3)))),
        Limit::GivenSide
    );
}
