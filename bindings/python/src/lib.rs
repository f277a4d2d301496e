//! The native half of the Python package. Options come as JSON, in the library's serde forms, and the
//! half in Python gives them keywords, types and documentation.

mod arrays;
mod batches;
mod book;
mod convert;
mod explain;
mod failure;
mod generate;
mod given;
mod hunt;
mod mark;
mod options;
mod pools;
mod puzzle;
mod puzzle_methods;
mod rate;
mod read;
mod read_options;
mod solve;
mod table;
mod task;
mod write;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::panic::catch_unwind;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        arrays::{cell_values, solution_values},
        book::{
            book_pdf, book_puzzles, book_report, book_toml, describe_book, read_book, read_names,
            save_book, save_site, upgrade_book,
        },
        convert::{convert, group, split},
        explain::{board_page, explain, hint, open_lesson, walkthrough},
        failure::{Error, Note},
        generate::{daily, generate},
        given::Block,
        hunt::{hunt, hunt_report, merge_hunts, read_hunt},
        mark::mark,
        puzzle::Puzzle,
        rate::rate_many,
        read::{Reading, is_typed, read_text},
        solve::{solutions, solve, solve_many},
        write::{lines_and_names, save_bytes, save_list, write_list},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, once in a process, and returns its exit code.
    #[pyfunction]
    fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        const AFTER_A_PANIC: u8 = 101;
        py.detach(|| catch_unwind(|| ninefold::program::run(arguments)).unwrap_or(AFTER_A_PANIC))
    }
}
