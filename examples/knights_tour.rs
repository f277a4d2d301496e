//! Knight's tours, by the idea that also solves a Sudoku: try first what has the fewest options,
//! and back up at a dead end. For the knight, that is Warnsdorff's rule.

use std::ops::ControlFlow;

use clap::{CommandFactory, Parser, error::ErrorKind};

/// Find a path on which a knight visits each square once
#[derive(Parser)]
struct Args {
    /// Squares along a side
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=50))]
    size: u8,

    /// The first square, counted from 1
    #[arg(long, num_args = 2, value_names = ["ROW", "COLUMN"], default_values_t = [1, 1])]
    from: Vec<usize>,

    /// Draw every tour
    #[arg(long, conflicts_with = "count")]
    all: bool,

    /// Count the tours; beyond size 6 there are too many
    #[arg(long)]
    count: bool,
}

struct Board {
    size: usize,
    /// For each square, those a knight's move away.
    jumps: Vec<Vec<usize>>,
    /// When each square was visited, from 1, or else 0.
    visits: Vec<usize>,
}

impl Board {
    fn new(size: usize) -> Board {
        let is_jump =
            |a: usize, b: usize| (a / size).abs_diff(b / size) * (a % size).abs_diff(b % size) == 2;
        let squares = 0..size * size;
        let jumps = squares.clone().map(|a| squares.clone().filter(|&b| is_jump(a, b)).collect());
        Board { size, jumps: jumps.collect(), visits: vec![0; size * size] }
    }

    fn options(&self, square: usize) -> impl Iterator<Item = usize> {
        self.jumps[square].iter().copied().filter(|&next| self.visits[next] == 0)
    }

    fn distance_from_centre(&self, square: usize) -> usize {
        [square / self.size, square % self.size]
            .iter()
            .map(|at| (2 * at + 1).abs_diff(self.size).pow(2))
            .sum()
    }

    fn visit(
        &mut self,
        square: usize,
        step: usize,
        found: &mut impl FnMut(&Board) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.visits[square] = step;
        if step == self.visits.len() {
            found(self)?;
        }
        let mut moves: Vec<(usize, usize)> =
            self.options(square).map(|next| (self.options(next).count(), next)).collect();
        // Of equals, the outer square goes first: the middle is easy to come back to.
        moves.sort_by_key(|&(options, next)| {
            (options, std::cmp::Reverse(self.distance_from_centre(next)))
        });
        // A square with no way out must be the last, so it cannot wait.
        if moves.first().is_some_and(|&(options, _)| options == 0) {
            moves.truncate(1);
        }
        for (_, next) in moves {
            self.visit(next, step + 1, found)?;
        }
        self.visits[square] = 0;
        ControlFlow::Continue(())
    }

    fn draw(&self) {
        let width = self.visits.len().to_string().len() + 1;
        for row in self.visits.chunks(self.size) {
            println!("{}", row.iter().map(|step| format!("{step:width$}")).collect::<String>());
        }
        println!();
    }
}

fn main() {
    let args = Args::parse();
    let (size, [row, column]) = (usize::from(args.size), [args.from[0], args.from[1]]);
    if ![row, column].iter().all(|at| (1..=size).contains(at)) {
        Args::command().error(ErrorKind::InvalidValue, "that square is off the board").exit();
    }
    let mut tours: u64 = 0;
    // Colours alternate, so on an odd board a tour starts on the colour of the corners.
    if size % 2 == 0 || (row + column) % 2 == 0 {
        let _ = Board::new(size).visit((row - 1) * size + column - 1, 1, &mut |board| {
            tours += 1;
            if !args.count {
                board.draw();
            }
            if args.count || args.all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    if args.count {
        println!("{tours}");
    }
    if tours == 0 {
        eprintln!("No tour of a {size}x{size} board starts at row {row}, column {column}.");
    }
}
