"""Results as NumPy arrays."""

from typing import TYPE_CHECKING

from . import _native
from ._inputs import many
from ._options import encode
from ._types import Puzzles, Time

if TYPE_CHECKING:
    from numpy import uint8
    from numpy.typing import NDArray


def to_array(puzzles: Puzzles) -> "NDArray[uint8]":
    """The cells as a NumPy array of shape (n, 9, 9) and type uint8, with 0 for a blank.

    Other sizes have their own shape. If a puzzle is bad or of another size, it raises Error.
    """
    return _array(*_native.cell_values(many(puzzles)))


def solve_array(
    puzzles: Puzzles, *, max_time: Time | None = None, threads: int | None = None
) -> "NDArray[uint8]":
    """The solutions of puzzles of one size, as `to_array` would give them, and with no text made.

    A row without exactly one solution is all 0, and `solve_many`, which has the same keywords,
    says why.
    """
    options = encode(max_time=max_time, threads=threads)
    return _array(*_native.solution_values(many(puzzles, in_blocks=True), options))


def _array(values: bytearray, size: int) -> "NDArray[uint8]":
    import numpy

    return numpy.frombuffer(values, numpy.uint8).reshape(-1, size, size)
