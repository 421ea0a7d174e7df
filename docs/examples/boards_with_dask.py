"""Deal one series of boards as a Dask bag. Needs ``pip install "dask[distributed]"``."""

# Parts of Dask have no annotations.
# mypy: allow-untyped-calls

import dask.bag
from distributed import Client

import codenames_rules as cr


def deal(numbers: range, seed: str) -> list[cr.Board]:
    return list(cr.generate_boards(seed=seed, start=numbers.start, count=len(numbers)))


def series(seed: str, total: int, part: int = 10_000) -> dask.bag.Bag:
    parts = [range(total)[start : start + part] for start in range(0, total, part)]
    boards: dask.bag.Bag = dask.bag.from_sequence(parts, partition_size=1).map(deal, seed).flatten()
    return boards


def local_client() -> Client:
    """Two workers on this machine. For a real cluster, pass its address to ``Client``."""
    return Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


if __name__ == "__main__":
    with local_client():
        starts = series("benchmark-1", total=100_000).map(lambda board: board.key.first)
        print(dict(starts.frequencies().compute()))
