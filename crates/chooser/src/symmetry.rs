//! The turns and reflections that a person can see in a board.

use std::f64::consts::TAU;

use lights_out_engine::cube::Face;
use lights_out_engine::{Board, Cell, Pattern, Rules, Switch};

type Point = [f64; 3];

/// Where one turn or reflection takes each cell and switch, by index.
pub(crate) struct Symmetry(Vec<usize>);

impl Symmetry {
    pub(crate) fn image(&self, index: usize) -> usize {
        self.0[index]
    }

    pub(crate) fn keeps(&self, board: &Board) -> bool {
        let rules = board.rules();
        let goal = Board::cleared(rules);
        rules.cells().all(|cell| {
            let look = |cell| (board.state(cell), goal.state(cell));
            rules.cell(self.image(cell.index())).map(look) == Some(look(cell))
        })
    }
}

/// Those of these rules, the identity among them.
pub(crate) fn all(rules: &Rules) -> Vec<Symmetry> {
    let mut points: Vec<Point> = rules.cells().map(|cell| point(rules, cell)).collect();
    for axis in 0..3 {
        let middle = points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
        points.iter_mut().for_each(|point| point[axis] -= middle);
    }
    let moved = |motion: Box<dyn Fn(Point) -> Point>| {
        let mut images: Vec<usize> = (0..rules.index_count()).collect();
        for (cell, &from) in rules.cells().zip(&points) {
            let to = motion(from);
            let is_there = |at: &Point| (0..3).all(|axis| (at[axis] - to[axis]).abs() < 0.01);
            let image = rules.cells().nth(points.iter().position(is_there)?)?;
            images[cell.index()] = image.index();
        }
        for button in rules.buttons() {
            let reach = |switch: Switch| rules.reach_of(switch).iter().map(|cell| cell.index());
            let mut wanted: Vec<usize> = reach(button).map(|cell| images[cell]).collect();
            wanted.sort_unstable();
            let mut others = rules.buttons();
            let image = others.find(|&other| reach(other).eq(wanted.iter().copied()))?;
            images[button.index()] = image.index();
        }
        Some(Symmetry(images))
    };
    motions(rules).into_iter().filter_map(moved).collect()
}

fn point(rules: &Rules, cell: Cell) -> Point {
    if let Some(net) = rules.net() {
        let (face, row, column) = net.locate(cell.index()).expect("a cell is on a face");
        let half = net.side() as f64 / 2.0;
        let [down, right] = [row, column].map(|line| line as f64 + 0.5 - half);
        return match face {
            Face::Top => [right, -half, down],
            Face::Left => [-half, down, right],
            Face::Front => [right, down, half],
            Face::Right => [half, down, -right],
            Face::Back => [-right, down, -half],
            Face::Bottom => [right, half, -down],
        };
    }
    let (row, column) = rules.position(cell);
    let (x, y) = (column as f64, row as f64);
    match rules.setup().pattern {
        Pattern::Hex => [x + y % 2.0 / 2.0, y * 0.75_f64.sqrt(), 0.0],
        _ => [x, y, 0.0],
    }
}

/// Every rigid motion that might bring the board on to itself.
fn motions(rules: &Rules) -> Vec<Box<dyn Fn(Point) -> Point>> {
    let mut motions: Vec<Box<dyn Fn(Point) -> Point>> = Vec::new();
    if rules.net().is_some() {
        for axes in [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ] {
            for flips in 0..8 {
                let sign = move |axis: usize| if flips >> axis & 1 == 1 { -1.0 } else { 1.0 };
                motions.push(Box::new(move |at| axes.map(|axis| at[axis] * sign(axis))));
            }
        }
    } else {
        // Twelfths of a turn include the square's quarters and the hexagon's sixths.
        for twelfths in 0..12 {
            let (sin, cos) = (TAU * f64::from(twelfths) / 12.0).sin_cos();
            for side in [1.0, -1.0] {
                let turn =
                    move |[x, y, z]: Point| [side * (x * cos - y * sin), x * sin + y * cos, z];
                motions.push(Box::new(turn));
            }
        }
    }
    motions
}

#[test]
fn a_square_has_8_a_hexagon_12_and_a_cube_48() {
    use crate::recipes::{FLOWER, cube, hexagons};
    let counts =
        [Rules::classic(5, 5).unwrap(), hexagons(FLOWER), cube(3)].map(|rules| all(&rules).len());
    assert_eq!(counts, [8, 12, 48]);
}
