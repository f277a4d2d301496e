//! Knuth's dancing links: the plain twin of both engines' searches, which shares nothing with them.

#[derive(Clone, Copy)]
struct Node {
    left: usize,
    right: usize,
    up: usize,
    down: usize,
    column: usize,
    cell: usize,
    value: u8,
}

struct Matrix<'a> {
    nodes: Vec<Node>,
    sizes: Vec<usize>,
    /// The header before those of all the columns that have to be covered.
    root: usize,
    cages: &'a [(Vec<usize>, Option<usize>)],
    values: Vec<u8>,
    found: Vec<Vec<u8>>,
    limit: usize,
}

/// Up to `limit` solutions of a classic grid with 0 for blanks.
pub(crate) fn solutions(givens: &[u8; 81], limit: usize) -> Vec<[u8; 81]> {
    let homes: [fn(usize) -> usize; 3] =
        [|cell| cell / 9, |cell| cell % 9, |cell| cell / 27 * 3 + cell % 9 / 3];
    let house = |n: usize| (0..81).filter(|&cell| homes[n / 9](cell) == n % 9).collect();
    let found = solutions_under(&(0..27).map(house).collect::<Vec<_>>(), &[], givens, limit);
    found.into_iter().map(|values| values.try_into().unwrap()).collect()
}

/// The solutions under any houses, and cages whose digits differ and may have a sum.
pub(crate) fn solutions_under(
    houses: &[Vec<usize>],
    cages: &[(Vec<usize>, Option<usize>)],
    givens: &[u8],
    limit: usize,
) -> Vec<Vec<u8>> {
    let (cells, size) = (givens.len(), houses[0].len());
    let root = cells + size * houses.len();
    // A cage may lack a digit, so its columns stand outside the ring.
    let header = |n: usize| {
        let (left, right) =
            if n <= root { ((n + root) % (root + 1), (n + 1) % (root + 1)) } else { (n, n) };
        Node { left, right, up: n, down: n, column: n, cell: 0, value: 0 }
    };
    let nodes: Vec<Node> = (0..=root + size * cages.len()).map(header).collect();
    let mut matrix = Matrix {
        sizes: vec![0; nodes.len()],
        nodes,
        root,
        cages,
        values: vec![0; cells],
        found: vec![],
        limit,
    };
    let groups = houses
        .iter()
        .zip((cells..).step_by(size))
        .chain(cages.iter().map(|cage| &cage.0).zip((root + 1..).step_by(size)));
    for (cell, &given) in givens.iter().enumerate() {
        for value in (1..=size as u8).filter(|&value| given == 0 || given == value) {
            let own = groups.clone().filter(|(group, _)| group.contains(&cell));
            matrix.add_row(
                cell,
                value,
                own.map(|(_, first)| first + usize::from(value) - 1).chain([cell]).collect(),
            );
        }
    }
    matrix.search();
    matrix.found
}

impl Matrix<'_> {
    fn sums_may_hold(&self) -> bool {
        self.cages.iter().all(|(cells, sum)| {
            let so_far: usize = cells.iter().map(|&cell| usize::from(self.values[cell])).sum();
            let open = cells.iter().filter(|&&cell| self.values[cell] == 0).count();
            let possible = so_far + open..=so_far + open * self.values.len().isqrt();
            sum.is_none_or(|sum| possible.contains(&sum))
        })
    }

    fn add_row(&mut self, cell: usize, value: u8, needs: Vec<usize>) {
        let count = needs.len();
        let first = self.nodes.len();
        for (n, column) in needs.into_iter().enumerate() {
            let (left, right, up) =
                (first + (n + count - 1) % count, first + (n + 1) % count, self.nodes[column].up);
            self.nodes.push(Node { left, right, up, down: column, column, cell, value });
            self.nodes[up].down = first + n;
            self.nodes[column].up = first + n;
            self.sizes[column] += 1;
        }
    }

    /// The other nodes of the ring through `start`.
    fn ring(&self, start: usize, step: fn(&Node) -> usize) -> Vec<usize> {
        let walk = std::iter::successors(Some(start), |&n| Some(step(&self.nodes[n])));
        walk.skip(1).take_while(|&n| n != start).collect()
    }

    fn cover(&mut self, header: usize) {
        let Node { left, right, .. } = self.nodes[header];
        (self.nodes[left].right, self.nodes[right].left) = (right, left);
        for row in self.ring(header, |node| node.down) {
            for n in self.ring(row, |node| node.right) {
                let Node { up, down, column, .. } = self.nodes[n];
                (self.nodes[up].down, self.nodes[down].up) = (down, up);
                self.sizes[column] -= 1;
            }
        }
    }

    fn uncover(&mut self, header: usize) {
        for row in self.ring(header, |node| node.up) {
            for n in self.ring(row, |node| node.left) {
                let Node { up, down, column, .. } = self.nodes[n];
                (self.nodes[up].down, self.nodes[down].up) = (n, n);
                self.sizes[column] += 1;
            }
        }
        let Node { left, right, .. } = self.nodes[header];
        (self.nodes[left].right, self.nodes[right].left) = (header, header);
    }

    fn search(&mut self) {
        if !self.sums_may_hold() {
            return;
        }
        let headers = self.ring(self.root, |node| node.right);
        let Some(header) = headers.into_iter().min_by_key(|&header| self.sizes[header]) else {
            return self.found.push(self.values.clone());
        };
        self.cover(header);
        for row in self.ring(header, |node| node.down) {
            if self.found.len() == self.limit {
                break;
            }
            self.values[self.nodes[row].cell] = self.nodes[row].value;
            let columns: Vec<usize> =
                self.ring(row, |node| node.right).iter().map(|&n| self.nodes[n].column).collect();
            columns.iter().for_each(|&column| self.cover(column));
            self.search();
            self.values[self.nodes[row].cell] = 0;
            columns.iter().rev().for_each(|&column| self.uncover(column));
        }
        self.uncover(header);
    }
}
