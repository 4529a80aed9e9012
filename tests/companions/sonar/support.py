"""A game of Captain Sonar on open water, driven as a referee would."""

from tests.support import sog, write


def chart(*facts, islands=(), size=15, name="sea.txt"):
    rows = [
        "".join("#" if f"{chr(65 + x)}{y + 1}" in islands else "." for x in range(size))
        for y in range(size)
    ]
    return write(name, "\n".join([*rows, *facts]))


def do(*lines):
    """Each must succeed. Gives all that was said."""
    results = [sog(f"sonar {line}") for line in lines]
    assert [result.err for result in results if result.status] == []
    return "".join(result.out for result in results)


def refused(line, status=1):
    result = sog(f"sonar {line} --json")
    assert result.status == status, result.out
    return result.json["error"]["code"]


def begin(yellow, blue, *facts, options="", **shape):
    do(f"new {chart(*facts, **shape)} --seed 1 {options}", f"start y {yellow}", f"start b {blue}")


def seen():
    return sog("sonar status --json").json


def own(crew):
    return next(each for each in seen()["secrets"] if each["name"] == crew)


def damage():
    return [crew["damage"] for crew in seen()["crews"]]


def plotted(crew):
    return sog(f"sonar plot --as {crew} --json").json["cells"]
