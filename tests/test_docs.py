"""The examples in the README and the docs are run. `SOG_REWRITE_DOCS=1` refreshes their output."""

import doctest
import os
import re

import pytest

from tests import reference
from tests.support import ROOT, sog, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(console|pycon|\w+ title="(.+?)")\n(.*?)^```', re.MULTILINE | re.DOTALL)


def replayed(session):
    lines = []
    for command in re.findall(r"^\$ sog (.*)", session, re.MULTILINE):
        result = sog(command)
        lines.append(f"$ sog {command}\n{result.out}{result.err}")
    return "".join(lines)


def sections(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_and_links(page):
    text, names = page.read_text(encoding="utf-8"), {}

    def run(block):
        kind, file, body = block.groups()
        if file:
            write(file, body)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
            names.update(test.globs)
        else:
            body = replayed(body)
        return f"```{kind}\n{body}```"

    fresh = BLOCK.sub(run, text)
    if os.environ.get("SOG_REWRITE_DOCS"):
        page.write_text(fresh, encoding="utf-8")
    else:
        assert fresh == text
    for picture in re.findall(r'<img src="(.+?)"', text):
        assert (page.parent / picture).exists()
    for file, section in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        assert not section or section in sections(target)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_command_reference_is_the_help():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page()


def test_ci_runs_the_readmes_test_command():
    command = re.search(r"^python3 .*pytest$", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert command[0] in (ROOT / ".ci" / "run").read_text()
