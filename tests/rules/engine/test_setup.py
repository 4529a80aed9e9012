"""A scenario that cannot be played starts no game."""

from pathlib import Path

from tests.support import scenario, sog, write


def test_a_side_cannot_start_with_ammunition_that_the_level_lacks():
    write("grape.toml", Path(scenario(level="basic")).read_text() + '\nport = "grape"')
    answer = sog("new --game game.sog --json grape.toml")
    assert answer.json["error"]["code"] == "level-lacks"
    assert not Path("game.sog").exists()
