"""What import-linter's layers do not hold: no circle within a layer, and no crowded folder."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import sog

MOST_FILES_IN_A_FOLDER = 16


def test_no_files_import_each_other_even_through_others():
    """An import inside a function, or for type checking only, counts too."""
    graph = grimp.build_graph("sog", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert imports["sog.cli.root"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as fault:
        pytest.fail("A circle of imports: " + " -> ".join(reversed(fault.args[1])))


def test_no_folder_is_crowded():
    files = Path(sog.__file__).parent.rglob("*.py")
    counts = Counter(str(file.parent) for file in files if file.name != "__init__.py")
    assert {folder: n for folder, n in counts.items() if n > MOST_FILES_IN_A_FOLDER} == {}
