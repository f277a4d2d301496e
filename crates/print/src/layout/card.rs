//! A grid with its labels, and how large it can be in the room that it is given.

use engine::Pace;
use engine::daily::Date;

use super::figures::{self, Figure, Weight};
use super::grid::{DIGIT_SHARE, Drawing, Filling, pencil_mark_places};
use super::ornaments::meter;
use super::qr::{qr_code, qr_side};
use super::{tiles, words};
use crate::draw::fonts::excerpt;
use crate::draw::scene::{BLACK, Rect, Scene, Shape};
use crate::draw::text::{LEFT, Paragraph, RIGHT, Text, Typesetter};
use crate::{Book, Extra, Item, Length, MM, PrintError, SMALLEST_TYPE, Style, Symbols};

/// Between a grid and its labels.
const GAP: f32 = 2.5;
/// The row of shapes under a grid that uses them.
const KEY_HEIGHT: f32 = 16.0;
const QR_QUIET_ZONE: f32 = 2.4 * MM;
/// In ems of the title, with the smallest type that a row shrinks to.
const FIRST_ROW: f32 = 9.0;
const ROW_A_FACT: f32 = 5.0;

/// Text at the left and at the right of one line, or on several if it must.
type Row = [Text; 2];

pub(crate) struct Card<'a> {
    item: &'a Item,
    filling: Filling<'a>,
    style: Style,
    /// Whether a meter ends the first row.
    has_meter: bool,
    /// The width that the first row may need beside the meter, in ems of its title.
    first_row: f32,
    above: Vec<Row>,
    below: Vec<Row>,
    link: Option<&'a str>,
    /// What stands above the tiles to cut out, if it has those.
    cutting: Option<Text>,
    lines: Option<[f32; 2]>,
    /// The least side of a grid that can be used, and the greatest that looks well.
    pub smallest: f32,
    largest: f32,
}

/// The side of a grid of so many cells whose digits are of this size.
fn side_for_digits(cells: usize, size: f32) -> f32 {
    cells as f32 * size / DIGIT_SHARE + 2.25
}

/// Those that are not empty.
fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty())).join("  ·  ")
}

fn facts_shown(book: &Book) -> usize {
    book.show.iter().filter(|&&extra| extra != Extra::Stars).count()
}

/// Pupils in groups are not told which is theirs.
fn shows_grades(book: &Book) -> bool {
    book.grouped_pupils().is_empty()
}

fn facts(book: &Book, item: &Item) -> String {
    let language = book.language;
    let facts = [
        shows_grades(book).then(|| language.say(item.grade.word("print-level-of-one"))),
        item.minutes.map(|minutes| match minutes < Pace::HOURS {
            true => format!("{} {minutes:.0} min", language.word("print-target")),
            false => language.word("print-hours"),
        }),
        item.se.map(|se| format!("SE {}", language.say(words::decimal(se.into())))),
        item.score.map(|score| {
            format!("{} {}", language.word("print-score"), language.say(words::decimal(score)))
        }),
    ];
    // Lines break only between the facts.
    let facts = facts.into_iter().flatten().map(|fact| fact.replace(' ', "\u{a0}"));
    facts.collect::<Vec<String>>().join("\u{a0}\u{a0}·  ")
}

impl<'a> Card<'a> {
    fn bare(book: &'a Book, item: &'a Item) -> Card<'a> {
        let (kind, side) = (item.kind(), item.kind().shape().side());
        let cells = side as f32;
        let smallest = match kind.needs_numbers() {
            true if book.is_large() => side_for_digits(side, 26.0),
            false if book.is_large() => side_for_digits(side, 20.0),
            _ if item.rows_of_tiles > 0 => cells * 11.0 * MM,
            true => cells * 8.5 * MM,
            false if item.pencil_marks => {
                cells * (pencil_mark_places(kind.size()).1 as f32 + 0.2) * SMALLEST_TYPE
            }
            false => cells * 5.5 * MM,
        };
        Card {
            item,
            filling: if item.pencil_marks { Filling::PencilMarks } else { Filling::Givens },
            style: book.style,
            has_meter: false,
            first_row: 0.0,
            above: Vec::new(),
            below: Vec::new(),
            link: item.link.as_deref(),
            cutting: (item.rows_of_tiles > 0)
                .then(|| Text::new(book.language.word("print-cut-and-stick"), 9.0)),
            lines: book.block.as_ref().map(|block| {
                [(block.thin_lines, 0.5), (block.thick_lines, 1.5)]
                    .map(|(own, usual)| own.map_or(usual, Length::points))
            }),
            smallest,
            largest: smallest.max(if book.is_large() || side > 9 {
                185.0 * MM
            } else {
                160.0 * MM
            }),
        }
    }

    /// A `tight` card has all on one line, which leaves the most for the grid.
    pub fn puzzle(
        book: &'a Book,
        item: &'a Item,
        [hint_page, solution_page]: [Option<usize>; 2],
        tight: bool,
    ) -> Card<'a> {
        let [large, medium, small] =
            if book.is_large() { [18.0, 16.0, 9.0] } else { [12.0, 10.0, SMALLEST_TYPE] };
        let dated = |date: Date| {
            if tight {
                book.language.say(words::short_date(date))
            } else {
                book.language.say(words::long_date(date))
            }
        };
        let label = item.date.map_or_else(|| item.numbered(book), dated);
        let label = joined([item.running_number(book), Some(label)]);
        let id = Text::new(item.id.as_deref().unwrap_or_default(), small).grey();
        let mut card = Card::bare(book, item);
        if tight {
            card.above.push([
                Text::new(joined([Some(label), Some(facts(book, item))]), medium).heading(),
                id,
            ]);
            card.has_meter = item.grade.is_stars() && shows_grades(book);
        } else {
            let references = [("print-hint", hint_page), ("print-solution", solution_page)]
                .map(|(what, page)| Some(book.language.say(words::reference(what, page?))));
            card.above.push([
                Text::new(label, large).heading(),
                Text::new(facts(book, item), large - 2.0),
            ]);
            card.below.push([id, Text::new(joined(references), medium - 1.0)]);
            card.has_meter = shows_grades(book);
            card.first_row = FIRST_ROW + ROW_A_FACT * facts_shown(book) as f32;
        }
        card.above
            .extend(item.name.iter().map(|name| [Text::users(name, medium), Text::default()]));
        card.with_rule(book, medium - 1.0)
    }

    fn with_rule(mut self, book: &Book, size: f32) -> Card<'a> {
        let rule =
            words::unusual_rules(self.item.puzzle.givens(), &self.item.symbols, book.language);
        self.above.extend((!rule.is_empty()).then(|| [Text::new(rule, size), Text::default()]));
        self
    }

    /// In a class set it names the pupil, and elsewhere the page.
    pub fn solution(book: &'a Book, item: &'a Item, puzzle_page: usize) -> Card<'a> {
        let (language, label) = (book.language, item.numbered(book));
        let [left, right] = match &book.pupils {
            Some(pupils) => {
                let sheet = format!("{} {}", language.word("print-sheet"), item.pupil + 1);
                let name =
                    pupils.name(item.pupil).map(|name| format!("{}. {name}", item.pupil + 1));
                [Text::users(&name.unwrap_or(sheet), 0.0), Text::new(label, 0.0)]
            }
            None => {
                let date = item.date.map(|date| language.say(words::short_date(date)));
                let label = item.running_number(book).or(date).unwrap_or(label);
                let page = format!("{} {puzzle_page}", language.word("print-page"));
                [label, page].map(|words| Text::new(words, 0.0))
            }
        };
        Card::solved(book, item, [left, right])
    }

    /// A small solution under these two labels.
    pub fn solved(book: &'a Book, item: &'a Item, [left, right]: Row) -> Card<'a> {
        let size = if book.is_large() { 14.0 } else { 9.0 };
        let is_dense = book.solutions_per_page.is_some() && !book.is_large();
        // The label needs the width of seven cells.
        let cells = item.kind().shape().side().max(7);
        let side = side_for_digits(
            cells,
            if cells > 16 && !book.is_large() || is_dense { SMALLEST_TYPE } else { size },
        );
        Card {
            filling: Filling::Solution(item.puzzle.solution()),
            above: vec![[left.sized(size).heading(), right.sized(size)]],
            link: None,
            cutting: None,
            smallest: side,
            largest: if book.solutions_per_page.is_some() { 3.0 } else { 1.3 } * side,
            ..Card::bare(book, item)
        }
    }

    /// The solution of the day before, in a block.
    pub fn in_a_block(self) -> Card<'a> {
        let [label, _] = self.above[0].clone();
        let lines = self.lines.map(|[thin, thick]| [thin, (0.7 * thick).max(thin)]);
        Card { above: vec![[label.sized(SMALLEST_TYPE), Text::default()]], lines, ..self }
    }

    /// For a picture of one grid.
    pub fn alone(book: &'a Book, item: &'a Item, solved: bool, has_labels: bool) -> Card<'a> {
        let usual = if book.block.is_some() { 10.0 } else { 12.0 };
        let (size, language) = (if book.is_large() { 18.0 } else { usual }, book.language);
        let mut card = Card::bare(book, item);
        if solved {
            (card.filling, card.link, card.cutting) =
                (Filling::Solution(item.puzzle.solution()), None, None);
        }
        if !has_labels {
            return card;
        }
        let own = book.title().or(book.heading()).or(item.name.as_deref());
        let date = item.date.map(|date| language.say(words::long_date(date)));
        // A block has little room above its grid.
        let (date, date_below) = if book.block.is_some() { (None, date) } else { (date, None) };
        let counted = (item.number > 0 && item.date.is_none()).then(|| item.numbered(book));
        let title = joined([own.map(String::from), item.running_number(book), date.or(counted)]);
        let title = if title.is_empty() { language.word("print-untitled") } else { title };
        card.above.push([
            Text::users(&title, size).heading(),
            Text::new(
                if solved { language.word("print-solution") } else { facts(book, item) },
                size - 2.0,
            ),
        ]);
        let below = [date_below, item.id.clone()].into_iter().flatten();
        card.below
            .extend(below.map(|words| [Text::new(words, SMALLEST_TYPE).grey(), Text::default()]));
        card.has_meter = item.grade.is_stars() && !solved;
        if solved { card } else { card.with_rule(book, size - 3.0) }
    }

    pub fn picture(&self, typesetter: &Typesetter<'_>) -> Result<Scene, PrintError> {
        // A bare grid is for those who set their own margins.
        let margin = if self.above.is_empty() { 0.0 } else { 3.0 * MM };
        let (side, mut shapes) = (self.smallest.max(0.65 * self.largest), Vec::new());
        let height = self.draw(Rect::square(margin, margin, side), typesetter, &mut shapes)?;
        Ok(Scene { width: side + 2.0 * margin, height: height + 2.0 * margin, shapes })
    }

    /// Draws the rows from the top of `frame`, and returns their height.
    fn rows(
        rows: &[Row],
        mut frame: Rect,
        typesetter: &Typesetter<'_>,
        shapes: &mut Vec<Shape>,
    ) -> f32 {
        let top = frame.y;
        for row in rows {
            let mut parts: [Paragraph; 2] = row.each_ref().map(|text| typesetter.line(text));
            let needed =
                |parts: &[Paragraph; 2]| parts[0].width() + parts[1].width() + parts[0].size;
            let line_size = parts[0].size.max(parts[1].size);
            while needed(&parts) > frame.width
                && parts.iter().any(|part| part.size > SMALLEST_TYPE.max(0.7 * line_size))
            {
                parts.iter_mut().for_each(|part| part.size = (0.97 * part.size).max(SMALLEST_TYPE));
            }
            if needed(&parts) <= frame.width {
                // A shrunken row keeps its height, so that grids side by side stay level.
                let is_blank = parts.iter().all(|part| part.height() == 0.0);
                for (part, align) in parts.into_iter().zip([LEFT, RIGHT]) {
                    part.draw_on_line(frame, line_size, align, shapes);
                }
                frame.y += if is_blank { 0.0 } else { crate::draw::text::LEADING * line_size };
                continue;
            }
            for text in row {
                let paragraph = typesetter.fit(
                    text,
                    frame.width,
                    2.max(text.words.len() / 60),
                    SMALLEST_TYPE.max(0.7 * text.size),
                );
                let height = paragraph.height();
                paragraph.draw(frame, LEFT, shapes);
                frame.y += height;
            }
        }
        frame.y - top
    }

    /// Draws the labels around a grid as wide as `frame`, and returns the heights above and below.
    fn labels(
        &self,
        frame: Rect,
        typesetter: &Typesetter<'_>,
        shapes: &mut Vec<Shape>,
    ) -> (f32, f32) {
        let above = self.head(frame, typesetter, shapes);
        let mut rest = Rect { y: frame.y + above + frame.width + GAP, ..frame };
        let mut least = 0.0;
        if let Some(link) = self.link {
            least = qr_side(link) + QR_QUIET_ZONE;
            rest.width -= least + GAP;
        }
        let key = self.key(rest, typesetter, shapes);
        let below = key + Card::rows(&self.below, rest.trimmed(key, 0.0), typesetter, shapes);
        let mut below = if below > 0.0 { GAP + below } else { 0.0 }.max(least);
        if let Some(words) = &self.cutting {
            let mut rest = Rect { y: frame.y + above + frame.width + below + 2.0 * GAP, ..frame };
            let height =
                Card::rows(&[[words.clone(), Text::default()]], rest, typesetter, shapes) + GAP;
            rest.y += height;
            tiles::draw(&self.drawing(typesetter), &self.item.puzzle, rest, shapes);
            let cells = self.item.kind().shape().side();
            below +=
                2.0 * GAP + height + tiles::height(self.item.rows_of_tiles, frame.width, cells);
        }
        (above, below)
    }

    /// Draws what is above the grid, and returns its height.
    fn head(&self, frame: Rect, typesetter: &Typesetter<'_>, shapes: &mut Vec<Shape>) -> f32 {
        let Some(([left, right], rest)) = self.above.split_first() else { return 0.0 };
        let (mut first, height) = (frame, 0.7 * left.size);
        let (grade, width) = (self.item.grade, self.style.meter_width(self.item.grade) * height);
        // Where the meter might crowd a label, all labels take a second row.
        let is_split = self.has_meter && frame.width < self.first_row * left.size + width;
        if self.has_meter {
            let corner = (frame.right() - width, frame.y + left.size - height);
            meter(self.style, grade, corner, height, shapes);
            first.width -= width + 0.6 * height;
        }
        let top = if is_split {
            let [title, facts] = [left, right].map(|text| [[text.clone(), Text::default()]]);
            let top = Card::rows(&title, first, typesetter, shapes);
            top + Card::rows(&facts, frame.trimmed(top, 0.0), typesetter, shapes)
        } else {
            Card::rows(&self.above[..1], first, typesetter, shapes)
        };
        top + Card::rows(rest, frame.trimmed(top, 0.0), typesetter, shapes) + GAP
    }

    /// Shows all the shapes or pictures, since the givens may lack one. Returns the height.
    fn key(&self, frame: Rect, typesetter: &Typesetter<'_>, shapes: &mut Vec<Shape>) -> f32 {
        let is_solved = matches!(self.filling, Filling::Solution(_));
        let are_drawn = matches!(self.item.symbols, Symbols::Shapes | Symbols::Pictures(_));
        if !are_drawn || is_solved || self.above.is_empty() || self.cutting.is_some() {
            return 0.0;
        }
        let count = self.item.kind().size() as u8;
        let pitch = (frame.width / f32::from(count)).min(1.2 * KEY_HEIGHT);
        let middle = |digit: u8| {
            (
                frame.centre() + (f32::from(digit) - f32::from(count + 1) / 2.0) * pitch,
                frame.y + KEY_HEIGHT / 2.0,
            )
        };
        let key: Vec<Figure> = (1..=count)
            .map(|digit| Figure { digit, middle: middle(digit), weight: Weight::Plain })
            .collect();
        figures::draw(
            &key,
            (&self.item.symbols, self.item.kind()),
            0.65 * pitch,
            BLACK,
            typesetter,
            shapes,
        );
        KEY_HEIGHT
    }

    pub fn height(&self, side: f32, typesetter: &Typesetter<'_>) -> f32 {
        let (above, below) = self.labels(Rect::square(0.0, 0.0, side), typesetter, &mut Vec::new());
        above + side + below
    }

    /// The greatest side of the grid with which the card fits, however small, or else 0.
    pub fn side_within(&self, width: f32, height: f32, typesetter: &Typesetter<'_>) -> f32 {
        let mut side = width.min(self.largest);
        // Labels only grow as the grid narrows.
        while side > self.smallest / 2.0 {
            match self.height(side, typesetter) - height {
                ..=0.0 => return side,
                excess => side -= excess + 0.01,
            }
        }
        0.0
    }

    pub fn label_too_long(&self) -> PrintError {
        let label = self
            .item
            .name
            .as_ref()
            .or(self.item.id.as_ref())
            .map_or_else(|| format!("of puzzle {}", self.item.number), |name| excerpt(name));
        PrintError::LabelTooLong(label)
    }

    fn drawing<'b>(&'b self, typesetter: &'b Typesetter<'b>) -> Drawing<'b> {
        Drawing {
            weight: if self.style == Style::LargePrint { Weight::Bold } else { Weight::Plain },
            lines: self.lines,
            ..Drawing::new(self.item.puzzle.givens(), self.filling, &self.item.symbols, typesetter)
        }
    }

    /// Where its grid ends, from its top.
    pub fn grid_end(&self, side: f32, typesetter: &Typesetter<'_>) -> f32 {
        self.head(Rect::square(0.0, 0.0, side), typesetter, &mut Vec::new()) + side
    }

    /// Draws from the top of `frame`, with a grid as wide as that. Returns the height.
    pub fn draw(
        &self,
        frame: Rect,
        typesetter: &Typesetter<'_>,
        shapes: &mut Vec<Shape>,
    ) -> Result<f32, PrintError> {
        let (above, below) = self.labels(frame, typesetter, shapes);
        let square = Rect::square(frame.x, frame.y + above, frame.width);
        self.drawing(typesetter).draw(square, shapes);
        if let Some(link) = self.link {
            let side = qr_side(link);
            let corner = Rect::square(square.right() - side, square.bottom() + QR_QUIET_ZONE, side);
            shapes.push(qr_code(corner, link)?);
        }
        Ok(above + frame.width + below)
    }
}
