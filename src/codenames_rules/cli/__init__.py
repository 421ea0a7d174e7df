"""The command line. It holds no rule of its own: each command is a few calls to the library."""

import sys
from collections.abc import Sequence

from ..errors import CodenamesError
from . import commands, language
from .arguments import UsageError, parse
from .terminal import complain, drop_output

_BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        module = language if options.command == "language" else commands
        return int(getattr(module, options.command)(options))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        drop_output()
        return _PIPE_CLOSED
    except (CodenamesError, UsageError) as error:
        complain(str(error))
    except OSError as error:
        drop_output()
        complain(f"cannot write the output ({error.strerror})")
    return _BAD_INPUT
