import zipfile
from pathlib import Path

import openpyxl
import pytest

from sog import NotUnderstood
from sog.files.scenarios import read_scenario, read_unchecked
from tests.support import sog, write

HEADER = ["Name", " Fleet", "CLASS", "x (cm)", "y", "Heading"]
PATH = Path("fleet.xlsx")


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(PATH)
    return book


def read(*fields):
    """Those fields of each ship, and all the cautions as one text."""
    scenario, _, cautions = read_scenario(PATH, None)
    ships = [" ".join(str(getattr(her, name)) for name in fields) for her in scenario.ships]
    return ships, "\n".join(cautions)


def merge(book, *areas):
    for area in areas:
        book["ships"].merge_cells(area)
    book.save(PATH)


def test_it_reads_as_the_clean_list_does():
    rows = [
        ["Our fleet"],
        [],
        HEADER,
        ["Généreux", "French", "frigate", 1.234, "20,5", "NE", None, "a note"],
        [],
        [74, "French", "sloop", 52, 15, 45.0],
    ]
    book = workbook(notes=[["Nothing here"]], ships=rows)
    book["ships"]["E6"].number_format = '[Blue]0.0" cm"_)'
    book.save(PATH)
    clean = "name,fleet,class,x,y,heading\nGénéreux,French,frigate,12.34,20.5,45\n"
    clean = read_unchecked(Path(write("clean.csv", clean + "74,French,sloop,520,150,45")))
    found = read_unchecked(PATH)
    assert (found.places, found.scenario) == (["row 4", "row 6"], clean.scenario)
    assert found.cautions == (
        "fleet.xlsx: the sheet 'notes' is not read, because "
        "its header, if any, is not a fleet list's.",
        "fleet.xlsx, row 3: the column H is not read.",
    )
    assert sog("new fleet.xlsx").status == 0


def test_two_drafts_are_ambiguous_until_one_is_hidden():
    book = workbook(old=[HEADER, ["A", "F", "frigate"]], new=[HEADER, ["A", "F", "sloop"]])
    with pytest.raises(NotUnderstood, match="'old' and 'new' each list 'A'"):
        read()
    book["old"].sheet_state = "hidden"
    book.save(PATH)
    assert read("ship_class") == (
        ["sloop"],
        "fleet.xlsx: the sheet 'old' is not read, because it is hidden.",
    )


def test_a_merged_cell_holds_for_every_ship_beside_it():
    rows = [
        ["Name", "Fleet", "Class", "Port", "Starboard"],
        ["A", "F", "sloop", "chain"],
        [],
        ["B"],
    ]
    merge(workbook(ships=rows), "B2:B9", "C2:C4", "D2:E4")
    assert read("name", "fleet", "ship_class", "starboard") == (
        ["A F sloop chain", "B F sloop chain"],
        "",
    )


def test_a_header_may_be_two_rows_deep():
    top = ["Name", "Fleet", "Class", "Position"]
    rows = [top, [None, None, None, "x", "y", "Heading"], ["A", "F", "sloop", 1, 2, 3]]
    merge(workbook(ships=rows), "A1:A2", "B1:B2", "C1:C2", "D1:F1")
    assert read("name", "y") == (["A 2.0"], "")


def test_a_banner_names_the_fleet_below_it():
    head = ["Name", "Class"]
    rows = [["British"], head, ["A", "sloop"], ["French"], head, ["B", "sloop"]]
    merge(workbook(ships=rows), "A1:B1", "A4:B4")
    ships, cautions = read("name", "fleet")
    assert ships == ["A British", "B French"] and "'British' and 'French'" in cautions


def test_a_sheet_names_its_fleet_and_a_sheet_of_players_lists_no_ships():
    head = ["Name", "Class"]
    workbook(British=[head, ["A", "sloop"]], French=[head, ["B"]], Who=[["Name"], ["Ann"]])
    ships, cautions = read("name", "fleet")
    assert ships == ["A British", "B French"]
    assert "'Who' is not read" in cautions and "'French', row 2: no class is given" in cautions


def test_what_is_hidden_is_read_with_a_caution():
    book = workbook(ships=[HEADER, ["A", "F", "sloop"]])
    book["ships"].row_dimensions[2].hidden = True
    book["ships"].column_dimensions["C"].hidden = True
    book.save(PATH)
    ships, cautions = read("name", "ship_class")
    assert ships == ["A sloop"]
    assert "row 2: the row is hidden" in cautions and "column C: the column is hidden" in cautions


def test_far_colours_and_pictures_do_not_count_towards_the_limits():
    book = workbook(ships=[HEADER, ["A", "F", "sloop"]])
    book["ships"]["XFD1000000"].fill = openpyxl.styles.PatternFill("solid", "FF0000")
    book.save(PATH)
    with zipfile.ZipFile(PATH, "a") as archive:
        archive.writestr("xl/media/image1.png", bytes(6_000_000))
    assert read("name") == (["A"], "")


def test_a_formula_with_no_value_is_refused_only_where_it_is_needed():
    head = ["Name", "Fleet", "Class", "Cost"]
    workbook(ships=[head, ["A", "F", "sloop", "=1+2"], ["Total", None, "=COUNTA(C2)"]])
    assert read("name")[0] == ["A"]
    workbook(ships=[head, ["A", "F", "=D1"]])
    with pytest.raises(NotUnderstood, match="formula in cell C2 has no saved value"):
        read()


@pytest.mark.parametrize("name", ["fleet.xlsx", "fleet.csv", "fleet"])
@pytest.mark.parametrize(("part", "said"), [("mimetype", "LibreOffice"), ("a.iwa", "Numbers")])
def test_another_program_s_file_is_known_by_its_content(name, part, said):
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr(part, "")
    assert said in sog(f"new {name}").err


@pytest.mark.parametrize("name", ["fleet.ods", "fleet.xls", "fleet.numbers"])
def test_another_program_s_file_is_known_by_its_suffix(name):
    assert "To export it" in sog("new", write(name, "?")).err


def test_a_broken_or_swollen_one_is_refused():
    workbook(ships=[HEADER])
    PATH.write_bytes(PATH.read_bytes()[:900])
    assert "not a workbook" in sog("new fleet.xlsx").err
    with zipfile.ZipFile(PATH, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 6_000_000)
    assert "limit of 5 MB" in sog("new fleet.xlsx").err
