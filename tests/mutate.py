"""mutmut, less its changes to English messages: any string with a space between two words."""

import re

from mutmut.__main__ import cli
from mutmut.mutation import mutators

MESSAGE = re.compile(r"[\w}],? [\w{]")
mutate_string = mutators._operator_string


def mutate_unless_message(node, mutate):
    return () if MESSAGE.search(getattr(node, "value", "")) else mutate_string(node, mutate)


if __name__ == "__main__":
    mutators._operator_string = mutate_unless_message
    cli()
