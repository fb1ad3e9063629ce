"""The manual's links lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """The file and the anchor of each link that stays within the project."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_each_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links_of(page) if file != page}
    wanted = {file.resolve() for file in [*PAGES[1:], *ROOT.glob("docs/pictures/*")]}
    assert wanted - linked == set()
