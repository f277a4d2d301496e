"""The `ninefold` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the program with the arguments of this process."""
    # Python's handler would only take a note of Ctrl-C.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_program(["ninefold", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
