//! Rules as the engine uses them: houses, cages, and which cells see each other.

use std::fmt;
use std::sync::OnceLock;

use super::areas::{self, Leftovers, Sum};
use super::sets::{Cells, Digits};
use super::{Cell, Grid, Kind, Rule};

/// Three for each of 16 digits, and the diagonals.
pub(super) const MOST_HOUSES: usize = 50;
const MOST_HOUSES_OF_A_CELL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Shape {
    Box,
    Region,
    Row,
    Column,
    Diagonal,
    Window,
}

/// Cells that hold each digit once. It displays as `row 1`.
#[derive(Clone, Debug)]
pub(super) struct House {
    pub shape: Shape,
    pub number: usize,
    pub cells: Cells,
    /// Its cells in reading order.
    pub members: Vec<u8>,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.shape, self.number + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cage {
    pub cells: Cells,
    pub sum: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub size: usize,
    pub cells: Cells,
    pub digits: Digits,
    /// The boxes or regions, the rows, the columns, and then the others.
    pub houses: Vec<House>,
    /// For each cell, the places of its houses among all. Its first stands in for those that it lacks.
    pub houses_of: Vec<[u8; MOST_HOUSES_OF_A_CELL]>,
    /// For each cell, the others in its houses.
    pub housemates: Vec<Cells>,
    /// For each cell, the others in its houses and in its cage.
    pub peers: Vec<Cells>,
    pub cages: Vec<Cage>,
    pub cage_of: Vec<Option<u8>>,
    pub leftovers: Vec<Leftovers>,
    /// Of single houses, and of all areas. Many layouts are given up before they need them.
    sums: [OnceLock<Vec<Sum>>; 2],
}

/// A new kind of house needs only its cells here.
fn houses(kind: Kind, regions: &[u8]) -> Vec<House> {
    let (size, mut houses) = (kind.size(), Vec::new());
    let mut add = |shape: Shape, count: usize, cell_at: &dyn Fn(usize, usize) -> usize| {
        for number in 0..count {
            let members: Vec<u8> = (0..size).map(|place| cell_at(number, place) as u8).collect();
            houses.push(House {
                shape,
                number,
                cells: members.iter().map(|&cell| usize::from(cell)).collect(),
                members,
            });
        }
    };
    let mut by_region: Vec<usize> = (0..regions.len()).collect();
    by_region.sort_by_key(|&cell| regions[cell]);
    let block = if kind.has(Rule::Jigsaw) { Shape::Region } else { Shape::Box };
    add(block, size, &|n, place| by_region[n * size + place]);
    add(Shape::Row, size, &|n, place| n * size + place);
    add(Shape::Column, size, &|n, place| place * size + n);
    if kind.has(Rule::X) {
        add(Shape::Diagonal, 2, &|n, place| place * size + [place, size - 1 - place][n]);
    }
    if kind.has(Rule::Windoku) {
        add(Shape::Window, 4, &|n, place| {
            (1 + n / 2 * 4 + place / 3) * size + 1 + n % 2 * 4 + place % 3
        });
    }
    houses
}

impl Layout {
    /// Without cages.
    pub fn new(kind: Kind, regions: &[u8]) -> Layout {
        let (size, count, houses) = (kind.size(), kind.cells(), houses(kind, regions));
        let mut houses_of: Vec<[u8; MOST_HOUSES_OF_A_CELL]> =
            regions.iter().map(|&region| [region; MOST_HOUSES_OF_A_CELL]).collect();
        let (mut housemates, mut counts) = (vec![Cells::EMPTY; count], vec![0; count]);
        for (n, house) in (0..).zip(&houses) {
            for cell in house.cells.iter() {
                houses_of[cell][counts[cell]] = n;
                counts[cell] += 1;
                housemates[cell] = housemates[cell] | house.cells;
            }
        }
        housemates.iter_mut().enumerate().for_each(|(cell, others)| others.remove(cell));
        Layout {
            size,
            cells: (0..count).collect(),
            digits: Digits::up_to(size),
            leftovers: if kind.has(Rule::Jigsaw) {
                areas::leftovers(&houses, size)
            } else {
                Vec::new()
            },
            houses,
            houses_of,
            peers: housemates.clone(),
            housemates,
            cages: Vec::new(),
            cage_of: vec![None; count],
            sums: Default::default(),
        }
    }

    pub fn of(grid: &Grid) -> Layout {
        let mut layout = Layout::new(grid.kind, &grid.regions);
        let cage = |cage: &super::Cage| Cage {
            cells: cage.cells.iter().map(|cell| cell.index(grid.size())).collect(),
            sum: cage.sum.into(),
        };
        layout.set_cages(grid.cages.iter().map(cage).collect());
        layout
    }

    pub fn set_cages(&mut self, cages: Vec<Cage>) {
        self.peers.copy_from_slice(&self.housemates);
        self.cage_of.fill(None);
        for (n, cage) in cages.iter().enumerate() {
            for cell in cage.cells.iter() {
                self.cage_of[cell] = Some(n as u8);
                self.peers[cell] = self.peers[cell] | cage.cells;
                self.peers[cell].remove(cell);
            }
        }
        (self.cages, self.sums) = (cages, Default::default());
    }

    pub fn cage_at(&self, cell: usize) -> Option<&Cage> {
        self.cage_of[cell].map(|n| &self.cages[usize::from(n)])
    }

    /// What the rule of 45 gives for single houses, or for runs of lines as well.
    pub fn sums(&self, with_runs: bool) -> &[Sum] {
        self.sums[usize::from(with_runs)].get_or_init(|| areas::sums(self, with_runs))
    }

    /// The cells that see all of these.
    pub fn seeing(&self, cells: Cells) -> Cells {
        cells.iter().fold(self.cells, |seeing, cell| seeing & self.peers[cell])
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size)
    }

    pub fn names(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }
}

impl Grid {
    /// The cells of the houses that X or windoku adds, if it has that rule.
    #[doc(hidden)]
    pub fn houses_of_rule(&self, rule: Rule) -> Vec<Vec<usize>> {
        let shape = if rule == Rule::X { Shape::Diagonal } else { Shape::Window };
        let houses =
            if self.kind.has(rule) { houses(self.kind, &self.regions) } else { Vec::new() };
        houses
            .iter()
            .filter(|house| house.shape == shape)
            .map(|house| house.cells.iter().collect())
            .collect()
    }

    /// The cells and digits that no given rules out.
    #[doc(hidden)]
    pub fn candidates(&self) -> Vec<(usize, u8)> {
        let layout = Layout::of(self);
        let position = super::position::Position::new(&layout, &self.values);
        position
            .open
            .iter()
            .flat_map(|cell| position.candidates[cell].iter().map(move |digit| (cell, digit)))
            .collect()
    }

    /// The cells that may not hold the same digit.
    #[doc(hidden)]
    pub fn peers(&self, cell: Cell) -> Vec<Cell> {
        let layout = Layout::of(self);
        layout.names(layout.peers[cell.index(self.size())])
    }

    /// Each house's name and cells.
    #[doc(hidden)]
    pub fn houses(&self) -> Vec<(String, Vec<Cell>)> {
        let cells =
            |house: &House| house.cells.iter().map(|cell| Cell::at(cell, self.size())).collect();
        houses(self.kind, &self.regions)
            .iter()
            .map(|house| (house.to_string(), cells(house)))
            .collect()
    }
}
