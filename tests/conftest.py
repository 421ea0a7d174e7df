import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=50, derandomize=True, database=None, **_UNTIMED)
settings.register_profile("unshrunk", settings.get_profile("quick"), phases=[Phase.generate])
settings.register_profile("thorough", max_examples=2000, **_UNTIMED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_addoption(parser):
    parser.addoption("--data", type=Path, help="a folder of outside data to check against")


@pytest.fixture(scope="session")
def outside_data(request):
    folder = request.config.getoption("--data")
    if folder is None:
        pytest.skip("needs --data=FOLDER")
    return folder
