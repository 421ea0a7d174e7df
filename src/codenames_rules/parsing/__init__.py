"""Typed moves. The grammar lists what it accepts, so a missing phrase causes no wrong move."""
