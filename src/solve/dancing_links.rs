//! Knuth's dancing links: the checker's plain twin, which shares nothing with it.

const COLUMNS: usize = 324;
const ROOT: usize = COLUMNS;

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

struct Matrix {
    nodes: Vec<Node>,
    sizes: [usize; COLUMNS],
    values: [u8; 81],
    found: Vec<[u8; 81]>,
    limit: usize,
}

/// Up to `limit` solutions of a grid with 0 for blanks.
pub(super) fn solutions(givens: &[u8; 81], limit: usize) -> Vec<[u8; 81]> {
    let header = |n: usize| {
        let (left, right) = ((n + COLUMNS) % (COLUMNS + 1), (n + 1) % (COLUMNS + 1));
        Node { left, right, up: n, down: n, column: n, cell: 0, value: 0 }
    };
    let nodes = (0..=COLUMNS).map(header).collect();
    let mut matrix = Matrix { nodes, sizes: [0; COLUMNS], values: [0; 81], found: vec![], limit };
    for (cell, &given) in givens.iter().enumerate() {
        for value in (1..=9).filter(|&value| given == 0 || given == value) {
            matrix.add_row(cell, value);
        }
    }
    matrix.search();
    matrix.found
}

impl Matrix {
    fn add_row(&mut self, cell: usize, value: u8) {
        let (row, column, digit) = (cell / 9, cell % 9, usize::from(value) - 1);
        let block = row / 3 * 3 + column / 3;
        let needs = [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + block * 9 + digit];
        let first = self.nodes.len();
        for (n, column) in needs.into_iter().enumerate() {
            let (left, right, up) =
                (first + (n + 3) % 4, first + (n + 1) % 4, self.nodes[column].up);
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
        let headers = self.ring(ROOT, |node| node.right);
        let Some(header) = headers.into_iter().min_by_key(|&header| self.sizes[header]) else {
            return self.found.push(self.values);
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
            columns.iter().rev().for_each(|&column| self.uncover(column));
        }
        self.uncover(header);
    }
}
