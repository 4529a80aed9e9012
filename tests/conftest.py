import os

import pytest
from hypothesis import settings

os.environ["SOG_LANG"] = "en"

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=120)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("SOG_KIT", "SOG_GAME", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "webkit"} & set(item.fixturenames):
            item.add_marker(pytest.mark.browser)
