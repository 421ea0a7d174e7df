"""The manual's ways to split a series give the boards that one process would."""

import boards_in_a_pool
import pytest

import codenames_rules as cr


def test_a_process_pool_writes_the_series(tmp_path):
    paths = boards_in_a_pool.write_series(tmp_path, "pool", total=130, part=50)
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    assert paths == sorted(tmp_path.iterdir())
    assert [cr.loads(line, cr.Board) for line in lines] == list(
        cr.generate_boards(count=130, seed="pool")
    )


def test_a_local_dask_cluster_deals_the_series():
    pytest.importorskip("distributed")
    import boards_with_dask

    bag = boards_with_dask.series("dask", total=130, part=50)
    with boards_with_dask.local_client() as client:
        assert client.scheduler.address.startswith("tcp://127.0.0.1:")
        assert client.cluster.scheduler.http_server.address == "127.0.0.1"
        boards = bag.compute(scheduler=client)
    assert bag.npartitions == 3
    assert boards == list(cr.generate_boards(count=130, seed="dask"))
