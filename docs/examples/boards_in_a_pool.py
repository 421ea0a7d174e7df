"""Deal one series of boards on several processes, into a JSON Lines file for each part."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import codenames_rules as cr


def write_part(folder: Path, seed: str, start: int, count: int) -> Path:
    path = folder / f"boards-{start:012}.jsonl"
    with path.open("w", encoding="utf-8") as file:
        for board in cr.generate_boards(seed=seed, start=start, count=count):
            print(cr.dumps(board), file=file)
    return path


def write_series(folder: Path, seed: str, total: int, part: int = 10_000) -> list[Path]:
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(write_part, folder, seed, start, min(part, total - start))
            for start in range(0, total, part)
        ]
        return [job.result() for job in jobs]


if __name__ == "__main__":
    print(*write_series(Path(), seed="benchmark-1", total=100_000), sep="\n")
