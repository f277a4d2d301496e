//! What each design has under its lettering. Digits stay within the margins, since printers refuse text that is cut.

use engine::Random;

use super::palette::Palette;
use super::{MARGIN, Panels, Wrap};
use crate::draw::scene::{Ink, Point, Rect, Shape, WHITE, turn};
use crate::layout::figures::{self, DIAMOND, DISC, Figure, Weight, placed};
use crate::layout::grid::DIGIT_SHARE;
use crate::layout::ornaments::rounded;
use crate::layout::texts::example::Example;
use crate::{Design, SMALLEST_TYPE, Symbols};

const TILT: f32 = -11.0;
/// The share of the front's height that the mosaic reaches down to, at least.
const MOSAIC_DEPTH: f32 = 0.47;

impl Wrap<'_> {
    pub(super) fn artwork(&self, shapes: &mut Vec<Shape>) {
        match self.design {
            Design::Bold => self.tilted_grid(shapes),
            Design::Mosaic => self.mosaic(shapes),
            Design::Label => self.pattern(shapes),
        }
    }

    /// Whether a digit of this size may stand there.
    fn is_safe(&self, (x, y): Point, size: f32) -> bool {
        let holds = |side: Rect| {
            let safe = side.inset(0.65 * MARGIN + 0.45 * size);
            (safe.x..safe.right()).contains(&x) && (safe.y..safe.bottom()).contains(&y)
        };
        size >= SMALLEST_TYPE && (holds(self.panels.front) || holds(self.panels.back))
    }

    fn digit(&self, digit: u8, middle: Point, size: f32, ink: Ink, shapes: &mut Vec<Shape>) {
        let figure = Figure { digit, middle, weight: Weight::Bold };
        figures::draw(
            &[figure],
            (&Symbols::Digits, Default::default()),
            size,
            ink,
            self.typesetter,
            shapes,
        );
    }

    /// Where the grid has its top left corner.
    fn corner_of_the_grid(&self) -> Point {
        let front = self.panels.front;
        (front.x + 0.2 * front.width, front.y + 0.585 * front.height + 0.04 * front.width)
    }

    /// The middle and the radius of the disc that lies on that corner.
    pub(super) fn badge(&self) -> (Point, f32) {
        let front = self.panels.front;
        let radius = 0.145 * front.width.min(0.7 * front.height);
        ((front.x + 0.75 * MARGIN + radius, self.corner_of_the_grid().1 + 0.55 * radius), radius)
    }

    /// A puzzle runs off the lower corner, and its cells go on as a faint pattern round the book.
    fn tilted_grid(&self, shapes: &mut Vec<Shape>) {
        let (Panels { sheet, front, .. }, Palette { own, tint, shade, accent, dark, .. }) =
            (self.panels, self.palette);
        let (at, side) = (self.corner_of_the_grid(), front.width.min(0.7 * front.height) / 7.4);
        let cell =
            |column: i32, row: i32| Rect::square(column as f32 * side, row as f32 * side, side);
        let [a, b, c, d, x, y] = turn(at, TILT);
        let on_the_sheet = |cell: Rect| {
            let (across, down) = (cell.centre(), cell.y + side / 2.0);
            (a * across + c * down + x, b * across + d * down + y)
        };
        let (mut random, reach) = (Random::new("cover", ""), (sheet.width / side) as i32 + 2);
        let mut faint: Vec<Rect> = (-reach..reach)
            .flat_map(|row| (-reach..reach).map(move |column| cell(column, row)))
            .collect();
        faint.retain(|&cell| {
            let (x, y) = on_the_sheet(cell);
            let is_near = (-side..sheet.width + side).contains(&x) && y < sheet.height + side;
            is_near && (random.below(100) as f32) < 150.0 * (y / sheet.height - 0.52)
        });
        let whole = Rect::square(0.0, 0.0, 9.0 * side).inset(-0.12 * side);
        let mut tilted = vec![
            Shape::Blocks(faint.into_iter().map(|cell| cell.inset(0.03 * side)).collect(), tint),
            Shape::Polygons(vec![rounded(whole, 0.15 * side)], shade)
                .moved((-0.14 * side, 0.18 * side)),
            Shape::Polygons(vec![rounded(whole, 0.15 * side)], WHITE),
        ];
        let givens = Example::new(9, Symbols::Digits).givens;
        let (mut digits, (badge, radius)) = (Vec::new(), self.badge());
        for (n, &digit) in (0..).zip(givens.values()) {
            let (frame, size) = (cell(n % 9, n / 9), DIGIT_SHARE * side);
            let (x, y) = on_the_sheet(frame);
            let is_covered = libm::hypotf(x - badge.0, y - badge.1) < radius + 0.4 * side;
            let digit = if is_covered { 0 } else { digit };
            let pale = ((n % 9 / 3 + n / 27) % 2 == 1).then(|| own.mixed(WHITE, 0.86));
            let ground = (digit != 0 && n % 4 == 1).then_some(accent);
            tilted.extend(ground.or(pale).map(|ink| Shape::Blocks(vec![frame], ink)));
            if digit != 0 && self.is_safe((x, y), size) {
                let ink =
                    ground.filter(|ground| ground.contrast() == WHITE).map_or(dark, |_| WHITE);
                self.digit(digit, (frame.centre(), frame.y + side / 2.0), size, ink, &mut digits);
            }
        }
        let lines = (0..=9).flat_map(|line| {
            let (width, length) =
                ((side * if line % 3 == 0 { 0.055 } else { 0.018 }).max(0.75), 9.055 * side);
            let (at, start) = (line as f32 * side - width / 2.0, -0.0275 * side);
            [
                Rect { x: at, y: start, width, height: length },
                Rect { x: start, y: at, width: length, height: width },
            ]
        });
        tilted.push(Shape::Blocks(lines.collect(), dark));
        shapes.push(Shape::Turned { shapes: [tilted, digits].concat(), at, degrees: TILT });
    }

    /// The side of the mosaic's tiles, and how many rows the front has.
    pub(super) fn tiles(&self) -> (f32, usize) {
        let front = self.panels.front;
        let side = front.width.min(0.68 * front.height) / 5.4;
        (side, (MOSAIC_DEPTH * front.height / side).ceil() as usize)
    }

    /// One row goes round the book, and on the front more step down from it.
    fn mosaic(&self, shapes: &mut Vec<Shape>) {
        let (Panels { sheet, front, .. }, (side, most)) = (self.panels, self.tiles());
        let Palette { own, accent, third, paper, .. } = self.palette;
        let (mut random, inks) =
            (Random::new("mosaic", ""), [own, accent, third, own.mixed(WHITE, 0.55), paper]);
        let (mut digits, mut pattern) =
            (random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]).into_iter().cycle(), Vec::new());
        // The fold goes through the middle of a tile.
        let before = (front.x / side + 0.5).ceil() as i32;
        for column in -before..=(front.width / side) as i32 + 1 {
            let rows = (2 * column).clamp(1, most as i32);
            for row in 0..rows {
                let tile =
                    Rect::square(front.x + (column as f32 - 0.5) * side, row as f32 * side, side);
                let first = (2 * row + column).rem_euclid(4) as usize;
                let (ground, ink) = (inks[first], inks[(first + 1 + random.below(4)) % 5]);
                let middle = (tile.centre(), tile.y + side / 2.0);
                // It lies under its neighbours by a hair, so that no paper shows between them.
                shapes.push(Shape::Blocks(vec![Rect { width: side + 0.4, ..tile }], ground));
                let kind = random.below(4);
                if (row + column) % 2 == 0 && self.is_safe(middle, 0.55 * side) {
                    let disc = (kind < 2).then_some(if ground == own { accent } else { paper });
                    pattern.extend(disc.map(|ink| {
                        Shape::Polygons(placed(DISC, middle, 0.46 * side).collect(), ink)
                    }));
                    let ink = if disc.unwrap_or(ground).contrast() == WHITE {
                        paper
                    } else {
                        self.palette.dark
                    };
                    self.digit(digits.next().unwrap_or(9), middle, 0.58 * side, ink, &mut pattern);
                } else {
                    pattern.push(Shape::Polygons(motif(kind, random.below(4), tile), ink));
                }
            }
        }
        shapes.extend(pattern);
        shapes.push(Shape::Blocks(vec![sheet.trimmed(front.bottom() - 0.4 * MARGIN, 0.0)], own));
    }

    /// Boxes of nine cells stand on their corners, as on a binder's paper.
    fn pattern(&self, shapes: &mut Vec<Shape>) {
        let (Panels { sheet, front, .. }, Palette { own, tint, accent, .. }) =
            (self.panels, self.palette);
        let pitch = front.width.min(0.7 * front.height) / 5.0;
        let (mut cells, mut stars) = (Vec::new(), Vec::new());
        let reach = (front.centre() / pitch).ceil() as i32 + 1;
        for (row, column) in (0..=(2.0 * sheet.height / pitch) as i32 + 1)
            .flat_map(|row| (-reach..reach).map(move |column| (row, column)))
        {
            let (x, y) = (
                front.centre() + (column as f32 + (row % 2) as f32 / 2.0) * pitch,
                row as f32 * pitch / 2.0,
            );
            for (a, b) in (0..9).map(|n| ((n % 3 - 1) as f32, (n / 3 - 1) as f32)) {
                let (x, y, radius) =
                    (x + 0.14 * pitch * (a - b), y + 0.14 * pitch * (a + b), 0.12 * pitch);
                cells.push(vec![
                    (x, y - radius),
                    (x + radius, y),
                    (x, y + radius),
                    (x - radius, y),
                ]);
            }
            let (x, spine) = (x + pitch / 2.0, self.panels.spine().inset(-0.06 * pitch));
            if !(spine.x..spine.right()).contains(&x) {
                stars.extend(placed(DIAMOND, (x, y), 0.055 * pitch));
            }
        }
        shapes.extend([
            Shape::Polygons(cells, tint),
            Shape::Polygons(stars, own.mixed(accent, 0.75)),
        ]);
    }
}

/// A quarter of a disc, two halves, a triangle or a leaf, after so many quarter turns.
fn motif(kind: usize, turns: usize, tile: Rect) -> Vec<Vec<Point>> {
    let arc = |(x, y): Point, radius: f32, [start, end]: [f32; 2]| {
        let angle =
            move |n: u8| libm::sincosf((start + (end - start) * f32::from(n) / 32.0).to_radians());
        (0..=32).map(angle).map(move |(sine, cosine)| (x + radius * cosine, y + radius * sine))
    };
    let outlines: Vec<Vec<Point>> = match kind {
        0 => vec![arc((0.0, 0.0), 1.0, [0.0, 90.0]).chain([(0.0, 0.0)]).collect()],
        1 => [0.0, 0.5].map(|y| arc((0.5, y), 0.5, [0.0, 180.0]).collect()).into(),
        2 => vec![vec![(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)]],
        _ => vec![
            arc((0.0, 0.0), 1.0, [0.0, 90.0]).chain(arc((1.0, 1.0), 1.0, [180.0, 270.0])).collect(),
        ],
    };
    let place = |point: Point| {
        let (x, y) = (0..turns).fold(point, |(x, y), _| (1.0 - y, x));
        (tile.x + x * tile.width, tile.y + y * tile.height)
    };
    outlines.into_iter().map(|outline| outline.into_iter().map(place).collect()).collect()
}
