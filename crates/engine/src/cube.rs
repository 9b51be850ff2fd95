//! The surface of a cube, unfolded into a net: the top; then left, front, right and back side by
//! side; then the bottom. The top and bottom touch the front.

use serde::Serialize;

/// A side of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Face {
    Top,
    Left,
    Front,
    Right,
    Back,
    Bottom,
}

/// A way to go from a cell, as the net is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

/// Where the cells of a cube lie. [`Rules::net`](crate::Rules::net) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Net {
    side: usize,
}

/// A point or direction in space: rightwards, downwards, and out of the front.
type Point = [isize; 3];

/// How a face lies in space.
struct Frame {
    out: Point,
    right: Point,
    down: Point,
}

impl Face {
    /// Every face, in the net's reading order.
    pub const ALL: [Self; 6] = [
        Self::Top,
        Self::Left,
        Self::Front,
        Self::Right,
        Self::Back,
        Self::Bottom,
    ];

    /// Its row and column in the net, counted in faces.
    fn place(self) -> (usize, usize) {
        match self {
            Self::Top => (0, 1),
            Self::Left => (1, 0),
            Self::Front => (1, 1),
            Self::Right => (1, 2),
            Self::Back => (1, 3),
            Self::Bottom => (2, 1),
        }
    }

    fn frame(self) -> Frame {
        let [out, right, down] = match self {
            Self::Top => [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
            Self::Left => [[-1, 0, 0], [0, 0, 1], [0, 1, 0]],
            Self::Front => [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
            Self::Right => [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
            Self::Back => [[0, 0, -1], [-1, 0, 0], [0, 1, 0]],
            Self::Bottom => [[0, 1, 0], [1, 0, 0], [0, 0, -1]],
        };
        Frame { out, right, down }
    }
}

impl Heading {
    /// Every heading, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    fn on(self, frame: &Frame) -> Point {
        match self {
            Self::Up => opposite(frame.down),
            Self::Right => frame.right,
            Self::Down => frame.down,
            Self::Left => opposite(frame.right),
        }
    }
}

impl Net {
    /// The net that fills a board of this size, if one does.
    pub(crate) fn filling(rows: usize, columns: usize) -> Option<Self> {
        let side = rows / 3;
        (side > 0 && (rows, columns) == (3 * side, 4 * side)).then_some(Self { side })
    }

    /// How many cells lie along the edge of a face.
    pub fn side(self) -> usize {
        self.side
    }

    /// The face of a position on the board, and its row and column there, counted from 0.
    pub fn locate(self, index: usize) -> Option<(Face, usize, usize)> {
        let side = self.side;
        let (row, column) = (index / (4 * side), index % (4 * side));
        let is_there = |face: &Face| face.place() == (row / side, column / side);
        let face = Face::ALL.into_iter().find(is_there)?;
        Some((face, row % side, column % side))
    }

    /// The reverse of [`locate`](Self::locate).
    pub fn index(self, face: Face, row: usize, column: usize) -> usize {
        let (side, (down, across)) = (self.side, face.place());
        (down * side + row) * 4 * side + across * side + column
    }

    /// The next position that way, and the heading that goes straight on from it, which may turn
    /// over an edge. A position that is on no face stays where it is.
    pub fn step(self, index: usize, heading: Heading) -> (usize, Heading) {
        let Some(((face, ..), here)) = self.locate(index).zip(self.middle(index)) else {
            return (index, heading);
        };
        let (side, frame) = (self.side as isize, face.frame());
        let before = heading.on(&frame);
        let (out, after) = if dot(here, before) == side - 1 {
            (before, opposite(frame.out))
        } else {
            (frame.out, before)
        };
        let there = std::array::from_fn(|axis| here[axis] + before[axis] + after[axis]);

        let face = Face::ALL.into_iter().find(|face| face.frame().out == out);
        let face = face.expect("a face looks along each axis");
        let frame = face.frame();
        let place = |along| ((dot(there, along) + side - 1) / 2) as usize;
        let onward = Heading::ALL.into_iter().find(|way| way.on(&frame) == after);
        (
            self.index(face, place(frame.down), place(frame.right)),
            onward.expect("a step lies in its face"),
        )
    }

    /// Where a cell lies, in half cells from the cube's centre so that the numbers are whole.
    pub(crate) fn middle(self, index: usize) -> Option<Point> {
        let (face, row, column) = self.locate(index)?;
        let (side, frame) = (self.side as isize, face.frame());
        let offset = |place: usize| 2 * place as isize + 1 - side;
        Some(std::array::from_fn(|axis| {
            frame.out[axis] * side
                + frame.down[axis] * offset(row)
                + frame.right[axis] * offset(column)
        }))
    }

    /// The positions that are on no face, in order.
    pub(crate) fn corners(self) -> impl Iterator<Item = usize> {
        (0..12 * self.side * self.side).filter(move |&index| self.locate(index).is_none())
    }
}

fn opposite(point: Point) -> Point {
    point.map(|length| -length)
}

fn dot(a: Point, b: Point) -> isize {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
