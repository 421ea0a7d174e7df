"""The built-in ways to play, written with public names alone."""
