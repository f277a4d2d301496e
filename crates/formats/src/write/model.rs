//! A puzzle as a model for general solvers. Variable `rcd` is true if row r, column c holds d.

use engine::{Cell, Digit, Grid};

/// Follows the comment sign on a model's first line, before the puzzle.
pub(crate) const MODEL_HEADING: &str = " ninefold model of ";

/// The three digits r, c and d as one number.
fn variable(cell: Cell, digit: Digit) -> usize {
    100 * (cell.row() + 1) + 10 * (cell.column() + 1) + usize::from(digit.get())
}

/// The variables of the givens, each with its cell.
fn givens(grid: &Grid) -> impl Iterator<Item = (Cell, usize)> {
    grid.iter().filter_map(|(cell, digit)| Some((cell, variable(cell, digit?))))
}

/// The 324 groups of variables in each of which exactly one is true, with a name for each.
fn groups(grid: &Grid) -> Vec<(String, Vec<usize>)> {
    let (constraints, digits) = (grid.constraints(), Digit::up_to(grid.size()));
    let of_cell = |cell: Cell| {
        (cell.to_string(), digits.clone().map(|digit| variable(cell, digit)).collect())
    };
    let mut groups: Vec<_> = grid.shape().cells().map(of_cell).collect();
    for house in &constraints.houses {
        groups.extend(digits.clone().map(|digit| {
            let name = format!("{}_has_{digit}", house.name).replace(' ', "");
            (
                name,
                constraints.cells_of(house).into_iter().map(|cell| variable(cell, digit)).collect(),
            )
        }));
    }
    groups
}

fn join(variables: &[usize], prefix: &str, between: &str) -> String {
    variables.iter().map(|variable| format!("{prefix}{variable}")).collect::<Vec<_>>().join(between)
}

/// A 0/1 integer program in CPLEX LP format.
pub(super) fn integer_program(grid: &Grid) -> String {
    let mut lines = vec![
        format!("\\{MODEL_HEADING}{grid}"),
        "\\ xRCD is 1 if row R, column C holds digit D.".into(),
        "Minimize\n nothing: 0 x111\nSubject To".into(),
    ];
    lines.extend(
        groups(grid)
            .into_iter()
            .map(|(name, group)| format!(" {name}: {} = 1", join(&group, "x", " + "))),
    );
    lines.extend(givens(grid).map(|(cell, given)| format!(" given_{cell}: x{given} = 1")));
    lines.push("Binary".into());
    lines.extend(
        groups(grid).into_iter().take(81).map(|(_, group)| format!(" {}", join(&group, "x", " "))),
    );
    lines.join("\n") + "\nEnd\n"
}

/// A formula in DIMACS CNF. Its variables are numbered 1 to 729 without gaps, so that it has as
/// many models as the grid has solutions.
pub(super) fn dimacs(grid: &Grid) -> String {
    let dense = |rcd: usize| 81 * (rcd / 100 - 1) + 9 * (rcd / 10 % 10 - 1) + rcd % 10;
    let mut clauses: Vec<String> =
        givens(grid).map(|(_, given)| dense(given).to_string()).collect();
    for (_, group) in groups(grid) {
        let group: Vec<usize> = group.into_iter().map(dense).collect();
        clauses.push(join(&group, "", " "));
        for (n, first) in group.iter().enumerate() {
            clauses.extend(group[n + 1..].iter().map(|second| format!("-{first} -{second}")));
        }
    }
    format!(
        "c{MODEL_HEADING}{grid}\n\
         c Variable 81 (R - 1) + 9 (C - 1) + D is true if row R, column C holds digit D.\n\
         p cnf 729 {}\n{} 0\n",
        clauses.len(),
        clauses.join(" 0\n")
    )
}
