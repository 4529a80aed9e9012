"""A fleet list's columns of figures, as people write them."""

from pathlib import Path

import pytest

from sog.errors import NotUnderstood
from sog.files.fleet_lists.reading import read_fleet_list
from sog.files.writing.scenarios_out import fleet_list_file
from sog.rules.model.scenario import Entrant


def read(heading, *cells):
    rows = [f"Ship{n};British;frigate;{cell}" for n, cell in enumerate(cells)]
    raw = "\n".join([f"Name;Fleet;Class;{heading}", *rows]).encode()
    ships, cautions = read_fleet_list(raw, Path("list.csv"))
    return list(ships.values()), " ".join(cautions)


@pytest.mark.parametrize(
    ("heading", "cells", "key", "figures", "caution"),
    [
        ("Gunnery", ["+1", "−2", ""], "fire_bonus", [1, -2, None], "read as fire_bonus"),
        ("Gunnery", ["1", "0"], "fire_bonus", [1, 0], "read as fire_bonus"),
        ("Gunnery", ["3/5/4", "-"], "gunnery", [(3, 5, 4), None], "read as gunnery"),
        ("Gunnery", ["74", "32"], "fire_bonus", [None, None], "is not read"),
        ("Points", ["85 pts", "1,200", "TBD"], "points", [85, 1200, None], "row 4"),
        ("Anchored", ["x", "at anchor", "no"], "anchored", [True, True, False], ""),
        ("Abilities", ["Lucky (2), Bold"], "abilities", [{"Lucky": 2, "Bold": 1}], ""),
        ("Masts", ["3", "2"], "masts", [None, None], "is not read"),
        ("Burden", ["1650"], "burden", [None], "is not read"),
        ("Points;Points", ["10;20"], "points", [10], "is not read"),
    ],
)
def test_a_column_is_read_by_what_it_holds(heading, cells, key, figures, caution):
    ships, cautions = read(heading, *cells)
    assert [getattr(ship, key) for ship in ships] == figures
    assert caution in cautions if caution else not cautions


def test_a_bad_cell_under_one_of_our_own_keys_is_refused_with_its_row():
    with pytest.raises(NotUnderstood, match="row 3"):
        read("fire_bonus", "1", "7")


def test_a_written_list_keeps_the_figures():
    abilities = {"Fire, and fire again": 2}
    ship = Entrant("Anson", "British", "frigate", fire_bonus=-1, abilities=abilities, masts=1)
    ship = ship.but(gunnery=(3, 5, 4), used=("grog",), hull_lost=2)
    ships, cautions = read_fleet_list(fleet_list_file([ship]), Path("list.csv"))
    assert (list(ships.values()), cautions) == ([ship], ())
