//! One step of a classic puzzle on its board, in black and greys.

use std::f32::consts::TAU;

use engine::{Candidate, Cell, ChainLink, Deduction, Grid};

use crate::draw::scene::{BLACK, GREY, Ink, Point, Rect, SHADE, Shape, WHITE};
use crate::draw::text::{CENTRE, LEFT, Text, Typesetter};
use crate::layout::figures::{self, Figure, Weight};
use crate::layout::grid::{Drawing, Filling};
use crate::layout::marks::THIN;
use crate::layout::outlines::{Squares, dashed};
use crate::layout::prose::Prose;
use crate::{MM, PrintError, SMALLEST_TYPE, Symbols};

/// Three pencil marks in the smallest type need a cell of this side.
const SMALLEST_CELL: f32 = 3.3 * SMALLEST_TYPE;
/// More arrows would hide the board.
const MOST_ARROWS: usize = 24;
/// For each set of a pattern: the corners of its shape, and where the first points, in turns.
const SETS: [(usize, f32); 5] = [(4, 0.0), (6, 0.25), (3, 0.0), (3, 0.5), (4, 0.125)];

pub(super) struct Diagram<'a> {
    givens: &'a Grid,
    step: &'a Deduction,
    typesetter: &'a Typesetter<'a>,
    side: f32,
    /// Of the pencil marks and the names of the lines.
    size: f32,
}

fn polygon((corners, start): (usize, f32), (x, y): Point, radius: f32) -> Vec<Point> {
    let corner = |n: usize| libm::sincosf((start + n as f32 / corners as f32) * TAU);
    (0..corners)
        .map(corner)
        .map(|(sine, cosine)| (x + radius * sine, y - radius * cosine))
        .collect()
}

fn outlined(mut corners: Vec<Point>, ink: Ink, shapes: &mut Vec<Shape>) {
    shapes.push(Shape::Polygons(vec![corners.clone()], ink));
    corners.push(corners[0]);
    shapes.push(Shape::Stroke { points: corners, width: THIN, ink: BLACK });
}

impl<'a> Diagram<'a> {
    pub fn new(
        givens: &'a Grid,
        step: &'a Deduction,
        prose: &Prose<'a>,
    ) -> Result<Diagram<'a>, PrintError> {
        let side = (prose.width / 1.06).min(0.54 * prose.height).min(28.0 * prose.size);
        if side.max(prose.width - 12.0) < 9.0 * SMALLEST_CELL {
            let millimetres = SMALLEST_CELL / MM;
            return Err(PrintError::CellsTooSmall {
                per_page: 1,
                millimetres,
                need: "a drawn step needs",
                would_fit: None,
            });
        }
        let side = side.max(9.0 * SMALLEST_CELL);
        Ok(Diagram {
            givens,
            step,
            typesetter: prose.typesetter,
            side,
            size: SMALLEST_TYPE.max(side / 36.0),
        })
    }

    pub fn height(&self) -> f32 {
        self.side + self.size * if self.step.picture.sets.is_empty() { 1.6 } else { 4.2 }
    }

    /// In the middle of the frame.
    pub fn draw(&self, frame: Rect, shapes: &mut Vec<Shape>) {
        let (picture, typesetter) = (&self.step.picture, self.typesetter);
        let filled = Grid::from_cells(&picture.grid).unwrap_or_else(|_| self.givens.clone());
        let drawing =
            Drawing::new(self.givens, Filling::Solution(&filled), &Symbols::Digits, typesetter);
        let left = frame.centre() - self.side / 2.0 + 0.7 * self.size;
        let square = Rect::square(left, frame.y + 1.6 * self.size, self.side);
        let (squares, constraints) = (drawing.squares(square), self.givens.constraints());
        let houses = constraints
            .houses
            .iter()
            .filter(|house| picture.houses.contains(&house.name.to_string()));
        let area: Vec<Cell> = houses.flat_map(|house| constraints.cells_of(house)).collect();
        for (cells, ink) in [(&area, SHADE.mixed(WHITE, 0.55)), (&picture.cells, SHADE)] {
            shapes.extend(cells.iter().map(|&cell| Shape::Blocks(vec![squares.rect(cell)], ink)));
        }
        drawing.draw(square, shapes);
        self.name_the_lines(squares, shapes);
        let place = |Candidate { cell, digit }| {
            let share = |place: usize| 0.5 + 0.29 * (place as f32 - 1.0);
            squares.point(cell, share(digit.index() % 3), share(digit.index() / 3))
        };
        let tie = |tie: &Vec<Candidate>| Shape::Stroke {
            points: tie.iter().copied().map(place).collect(),
            width: 0.35 * self.size,
            ink: GREY.mixed(WHITE, 0.45),
        };
        shapes.extend(picture.ties.iter().filter(|tie| tie.len() > 1).map(tie));
        let links = Vec::from_iter(picture.links.iter().flatten());
        if links.iter().map(|link| link.from.len()).sum::<usize>() <= MOST_ARROWS {
            for &&ChainLink { candidate, on, ref from, .. } in &links {
                from.iter().for_each(|&from| self.arrow([from, candidate].map(place), on, shapes));
            }
        }
        picture.candidates().for_each(|candidate| self.mark(candidate, place(candidate), shapes));
        for (n, &set) in SETS.iter().cycle().take(picture.sets.len()).enumerate() {
            let at =
                (square.x + self.size * (1.0 + 4.0 * n as f32), square.bottom() + 1.7 * self.size);
            outlined(polygon(set, at, 0.7 * self.size), WHITE, shapes);
            let letter = Text::new(char::from(b'A' + n as u8).to_string(), 1.2 * self.size);
            typesetter.line(&letter).draw(
                Rect::square(at.0 + self.size, at.1 - 0.8 * self.size, 0.0),
                LEFT,
                shapes,
            );
        }
    }

    fn name_the_lines(&self, squares: Squares, shapes: &mut Vec<Shape>) {
        for line in 0..9 {
            let (x, y) = squares.at(line as f32 + 0.5, line as f32 + 0.5);
            let above = ('c', x, squares.top - 1.6 * self.size);
            for (letter, x, y) in
                [above, ('r', squares.left - 0.9 * self.size, y - 0.65 * self.size)]
            {
                let name = Text::new(format!("{letter}{}", line + 1), self.size).grey();
                self.typesetter.line(&name).draw(Rect::square(x, y, 0.0), CENTRE, shapes);
            }
        }
    }

    fn mark(&self, candidate: Candidate, middle: Point, shapes: &mut Vec<Shape>) {
        let (Deduction { picture, place, eliminate, .. }, radius) = (self.step, 0.58 * self.size);
        let claim = picture.links.iter().flatten().find(|link| link.candidate == candidate);
        let is_removed = eliminate.contains(&candidate);
        let is_on =
            claim.map_or(picture.pattern.contains(&candidate), |link| link.on) && !is_removed;
        let set = picture.sets.iter().position(|set| set.contains(&candidate));
        let (shape, ground) = match set {
            _ if *place == Some(candidate) => {
                (Some(polygon((4, 0.125), middle, 1.4 * radius)), BLACK)
            }
            Some(set) => (Some(polygon(SETS[set % SETS.len()], middle, 1.25 * radius)), WHITE),
            None if is_on => (Some(polygon((24, 0.0), middle, radius)), BLACK),
            None => {
                (claim.filter(|_| !is_removed).map(|_| polygon((24, 0.0), middle, radius)), WHITE)
            }
        };
        let is_marked = shape.is_some() || is_removed;
        shape.into_iter().for_each(|corners| outlined(corners, ground, shapes));
        let (weight, ink) =
            if is_marked { (Weight::Bold, ground.contrast()) } else { (Weight::Plain, GREY) };
        let figure = Figure { digit: candidate.digit.get(), middle, weight };
        figures::draw(
            &[figure],
            (&Symbols::Digits, self.givens.kind()),
            self.size,
            ink,
            self.typesetter,
            shapes,
        );
        if let ([a, b, c, d], true) = (&polygon((4, 0.125), middle, 1.3 * radius)[..], is_removed) {
            shapes.push(Shape::Lines { ends: vec![[*a, *c], [*b, *d]], width: THIN });
        }
    }

    /// Bent a little, so that links along a line do not hide each other.
    fn arrow(&self, [from, to]: [Point; 2], is_strong: bool, shapes: &mut Vec<Shape>) {
        let distance = |a: Point, b: Point| libm::hypotf(b.0 - a.0, b.1 - a.1);
        let length = distance(from, to).max(0.1);
        let bend = (if length < 2.5 * self.size {
            2.0 * self.size
        } else {
            (length / 6.0).min(2.2 * self.size)
        }) / length;
        let along = |n: usize| {
            let (share, (x, y)) = (n as f32 / 60.0, (to.0 - from.0, to.1 - from.1));
            let aside = 2.0 * share * (1.0 - share) * bend;
            (from.0 + share * x + aside * y, from.1 + share * y - aside * x)
        };
        let is_clear =
            |point: &Point| distance(*point, from).min(distance(*point, to)) > 0.7 * self.size;
        let points: Vec<Point> = (0..=60).map(along).filter(is_clear).collect();
        let [first, .., before, tip] = points[..] else { return };
        let turns = libm::atan2f(tip.0 - before.0, before.1 - tip.1) / TAU;
        let barb = |turn: f32| polygon((1, turns + turn), tip, 0.65 * self.size)[0];
        shapes.push(Shape::Polygons(vec![vec![tip, barb(0.44), barb(0.56)]], BLACK));
        shapes.push(match is_strong {
            true => Shape::Stroke { points, width: 1.0, ink: BLACK },
            false => {
                let step = (points.len() as f32 * 4.0 / distance(first, tip).max(8.0))
                    .round()
                    .max(1.0) as usize;
                let corners = Vec::from_iter(points.into_iter().step_by(step));
                let pieces =
                    corners.windows(2).flat_map(|pair| dashed([pair[0], pair[1]], 4.0, THIN));
                Shape::Lines { ends: pieces.collect(), width: THIN }
            }
        });
    }
}
