"""Benchmarks, beside the `codenames` package from PyPI. Run them with `nox -s bench`."""
