//! Where each tile of a board lies, and where the arrow keys lead from it.

use std::f64::consts::{PI, TAU};

use lights_out_engine::cube::{Face, Heading, Net};
use lights_out_engine::{Pattern, Rules, Switches};
use serde::Serialize;
use ts_rs::TS;

/// From one row of hexagons to the next: √3 / 2 of their width.
const HEX_PITCH: f64 = 0.866;
/// Between the lights and their switches.
const SWITCH_GAP: f64 = 0.12;
/// Between the faces of a net.
const FACE_GAP: f64 = 0.3;
/// From one light of a ring to the next.
const RING_PITCH: f64 = 1.1;
/// This many switches fit side by side on the narrowest phone.
const STRIP_LENGTH: usize = 6;

const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

/// `spots` and `arrows` hold an entry for each place in reading order, then one for each switch.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Layout {
    shape: Shape,
    /// Each tile's centre, across and down, in tile widths. The corners of a net have no tile.
    spots: Vec<Option<[f64; 2]>>,
    /// The next tile up, right, down and left. On a cube, those are directions on its net.
    arrows: Vec<[Option<usize>; 4]>,
    /// The switches that are not cells.
    switches: Vec<SwitchName>,
    /// On a cube, the face of each place.
    faces: Vec<Option<Face>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Shape {
    Grid,
    Hex,
    Ring,
    Cube,
}

/// Each kind is numbered from 0.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum SwitchName {
    Row { number: usize },
    Column { number: usize },
    Button { number: usize },
}

impl Layout {
    pub(crate) fn of(rules: &Rules) -> Self {
        let (rows, columns) = (rules.rows(), rules.columns());
        let setup = rules.setup();
        let is_hex = setup.pattern == Pattern::Hex;
        let buttons = rules.buttons().len();
        // Switches stay in view beside all their lights, so with them nothing bends or folds.
        if buttons > 0 {
            let mut layout = Self::flat(rows, columns, is_hex);
            match rules.design().switches {
                Switches::Lines => layout.add_line_switches(rows, columns),
                _ => layout.add_strip(rows, columns, buttons),
            }
            layout
        } else if let Some(net) = rules.net() {
            Self::cube(net)
        } else if rows == 1 && columns > 2 && setup.wrap {
            Self::ring(columns)
        } else {
            Self::flat(rows, columns, is_hex)
        }
    }

    pub(crate) fn spots(&self) -> &[Option<[f64; 2]>] {
        &self.spots
    }

    pub(crate) fn is_ring(&self) -> bool {
        self.shape == Shape::Ring
    }

    fn empty(shape: Shape) -> Self {
        Self {
            shape,
            spots: Vec::new(),
            arrows: Vec::new(),
            switches: Vec::new(),
            faces: Vec::new(),
        }
    }

    /// Among hexagons too, Up and Down keep to a column, so that each undoes the other.
    fn flat(rows: usize, columns: usize, is_hex: bool) -> Self {
        let mut layout = Self::empty(if is_hex { Shape::Hex } else { Shape::Grid });
        let (shift, pitch) = if is_hex { (0.5, HEX_PITCH) } else { (0.0, 1.0) };
        for row in 0..rows {
            for column in 0..columns {
                let x = column as f64 + shift * (row % 2) as f64;
                let tile = layout.add(x, row as f64 * pitch);
                if column > 0 {
                    layout.join(tile, LEFT, tile - 1);
                }
                if row > 0 {
                    layout.join(tile, UP, tile - columns);
                }
            }
        }
        layout
    }

    /// Clockwise from the top. Right and Down go on round it, and Left and Up go back.
    fn ring(length: usize) -> Self {
        let mut layout = Self::empty(Shape::Ring);
        let radius = RING_PITCH / 2.0 / (PI / length as f64).sin();
        for tile in 0..length {
            let (across, up) = (TAU * tile as f64 / length as f64).sin_cos();
            layout.add(radius * across, -radius * up);
        }
        for tile in 0..length {
            layout.join(tile, RIGHT, (tile + 1) % length);
            layout.join(tile, DOWN, (tile + 1) % length);
        }
        layout
    }

    fn cube(net: Net) -> Self {
        let mut layout = Self::empty(Shape::Cube);
        let side = net.side();
        let spread = |line: usize| line as f64 + FACE_GAP * (line / side) as f64;
        for row in 0..3 * side {
            for column in 0..4 * side {
                let tile = layout.add(spread(column), spread(row));
                let face = net.locate(tile).map(|(face, _, _)| face);
                if face.is_some() {
                    layout.arrows[tile] =
                        Heading::ALL.map(|heading| Some(net.step(tile, heading).0));
                } else {
                    layout.spots[tile] = None;
                }
                layout.faces.push(face);
            }
        }
        layout
    }

    /// A switch at the right end of each row, then one at the foot of each column.
    fn add_line_switches(&mut self, rows: usize, columns: usize) {
        let [right, foot] = self.beyond();
        for number in 0..rows {
            let end = (number + 1) * columns - 1;
            let switch = self.add(right, self.spot(end)[1]);
            self.join(switch, LEFT, end);
            if number > 0 {
                self.join(switch, UP, switch - 1);
            }
            self.switches.push(SwitchName::Row { number });
        }
        for number in 0..columns {
            let end = (rows - 1) * columns + number;
            let switch = self.add(self.spot(end)[0], foot);
            self.join(switch, UP, end);
            if number > 0 {
                self.join(switch, LEFT, switch - 1);
            }
            self.switches.push(SwitchName::Column { number });
        }
    }

    /// Lines of switches under the lights, as nearly equal as can be, and each centred.
    fn add_strip(&mut self, rows: usize, columns: usize, count: usize) {
        let [right, foot] = self.beyond();
        let middle = (right - 1.0 - SWITCH_GAP) / 2.0;
        // Many switches spread sideways, so that the board is no taller than it need be.
        let mut longest = STRIP_LENGTH.max(columns);
        while longest < count && longest + 1 < rows + count.div_ceil(longest) {
            longest += 1;
        }
        let length = count.div_ceil(count.div_ceil(longest));
        let mut above = (rows - 1) * columns..rows * columns;
        for (line, first) in (0..count).step_by(length).enumerate() {
            let length = length.min(count - first);
            let left = middle - (length - 1) as f64 / 2.0;
            let these = above.end..above.end + length;
            for (place, number) in (first..first + length).enumerate() {
                let switch = self.add(left + place as f64, foot + SWITCH_GAP + line as f64);
                if place > 0 {
                    self.join(switch, LEFT, switch - 1);
                }
                self.switches.push(SwitchName::Button { number });
            }
            // Ties go left on the way down and right on the way up, which leads back.
            for tile in above.clone() {
                self.arrows[tile][DOWN] = self.nearest(tile, these.clone());
            }
            for switch in these.clone() {
                self.arrows[switch][UP] = self.nearest(switch, above.clone().rev());
            }
            above = these;
        }
    }

    fn add(&mut self, x: f64, y: f64) -> usize {
        let rounded = |length: f64| (length * 1000.0).round() / 1000.0;
        self.spots.push(Some([rounded(x), rounded(y)]));
        self.arrows.push([None; 4]);
        self.spots.len() - 1
    }

    /// One arrow leads from `from` to `to`, and its opposite leads back.
    fn join(&mut self, from: usize, arrow: usize, to: usize) {
        self.arrows[from][arrow] = Some(to);
        self.arrows[to][(arrow + 2) % 4] = Some(from);
    }

    fn spot(&self, tile: usize) -> [f64; 2] {
        self.spots[tile].unwrap_or_default()
    }

    /// How far across and how far down a switch must lie to be clear of the tiles so far.
    fn beyond(&self) -> [f64; 2] {
        let furthest = |axis: usize| {
            let along = self.spots.iter().flatten().map(|spot| spot[axis]);
            along.fold(0.0, f64::max)
        };
        [0, 1].map(|axis| furthest(axis) + 1.0 + SWITCH_GAP)
    }

    /// The first of `others` that lies most nearly above or below `tile`.
    fn nearest(&self, tile: usize, others: impl Iterator<Item = usize>) -> Option<usize> {
        let offset = |other: usize| (self.spot(other)[0] - self.spot(tile)[0]).abs();
        others.min_by(|&a, &b| offset(a).total_cmp(&offset(b)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use lights_out_engine::{Design, Link, Preset, Setup};

    use super::*;

    /// Every shape at several sizes, with and without switches.
    fn layouts() -> Vec<Layout> {
        let buttons = |count| Switches::Buttons(vec![vec![Link::from(0)]; count]);
        let flat = [(1, 1), (1, 2), (1, 3), (1, 12), (4, 1), (4, 5), (12, 12)];
        let mut setups = Vec::new();
        for (rows, columns) in flat {
            let plain = Setup::classic(rows, columns);
            setups.push(Setup {
                wrap: true,
                ..plain.clone()
            });
            setups.push(Setup {
                pattern: Pattern::Hex,
                ..plain
            });
        }
        setups.extend((1..=3).map(|side| Setup {
            pattern: Pattern::Cube,
            ..Setup::classic(3 * side, 4 * side)
        }));
        let mut layouts = Vec::new();
        for setup in setups {
            let mut kinds = vec![Switches::Cells, Switches::Lines];
            if setup.pattern != Pattern::Cube {
                kinds.extend([1, 6, 7, 13, 24].map(buttons));
            }
            for switches in kinds {
                let design = Design::new(setup.clone()).switches(switches);
                layouts.push(Layout::of(&design.build().unwrap()));
            }
        }
        layouts
    }

    fn tiles(layout: &Layout) -> BTreeSet<usize> {
        let places = 0..layout.spots.len();
        places.filter(|&at| layout.spots[at].is_some()).collect()
    }

    #[test]
    fn the_arrows_reach_every_tile_from_either_end() {
        for layout in layouts() {
            let all = tiles(&layout);
            for &start in [all.first(), all.last()].into_iter().flatten() {
                let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
                while let Some(tile) = waiting.pop() {
                    let next = layout.arrows[tile].into_iter().flatten();
                    waiting.extend(next.filter(|&next| found.insert(next)));
                }
                assert_eq!(found, all, "{layout:?}");
            }
        }
    }

    #[test]
    fn the_opposite_arrow_leads_back() {
        for layout in layouts() {
            let is_strip = matches!(layout.switches.first(), Some(SwitchName::Button { .. }));
            let cells = layout.spots.len() - layout.switches.len();
            for from in tiles(&layout) {
                for (arrow, to) in layout.arrows[from].into_iter().enumerate() {
                    let Some(to) = to else { continue };
                    let back = layout.arrows[to][(arrow + 2) % 4];
                    if layout.faces.get(from) != layout.faces.get(to) {
                        assert!(layout.arrows[to].contains(&Some(from)), "{layout:?}");
                    } else if is_strip && arrow % 2 == 0 && from.max(to) >= cells {
                        // Lines of two lengths cannot pair off, so it leads back to the line.
                        assert_eq!(layout.spot(back.unwrap())[1], layout.spot(from)[1]);
                    } else {
                        assert_eq!(back, Some(from), "{layout:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn no_tile_lies_on_another() {
        for layout in layouts() {
            let spots: Vec<_> = layout.spots.iter().flatten().collect();
            // The switches of hexagons' rows are drawn as short as those rows.
            let is_hex = layout.shape == Shape::Hex;
            let least = if is_hex { HEX_PITCH } else { 1.0 } - 0.002;
            for (at, [x, y]) in spots.iter().enumerate() {
                let is_clear = |[u, v]: &&[f64; 2]| (x - u).hypot(y - v) > least;
                assert!(spots[..at].iter().all(is_clear), "{layout:?}");
            }
        }
    }

    #[test]
    fn only_a_row_that_wraps_is_a_ring() {
        let shape = |preset: Preset| Layout::of(&Rules::new(preset.setup()).unwrap()).shape;
        assert_eq!(
            [Preset::RingOfEight, Preset::FourDials, Preset::Mini].map(shape),
            [Shape::Ring, Shape::Grid, Shape::Grid]
        );
    }
}
