"""As much of Markdown as the manual's checks need: fenced blocks, links and headings."""

import re
from collections import Counter
from dataclasses import dataclass

FENCE = re.compile(r"^(?:<!-- *(?P<note>.*?) *-->\s*)?^ *```(?P<language>\S*).*\n(?P<text>(?:.*\n)*?) *``` *$", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|\b(?:src|href)="([^"]+)"|^\[[^]]+\]: +(\S+)')


@dataclass
class Block:
    line: int
    language: str
    note: str  # The HTML comment just above the fence.
    text: str


def blocks(page):
    for fence in FENCE.finditer(page):
        yield Block(page.count("\n", 0, fence.start("text")), fence["language"], fence["note"] or "", fence["text"])


def prose(page):
    """The page's lines, with those of fenced blocks blank."""
    return FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), page).splitlines()


def links(page):
    """The line number and target of each link and image."""
    for number, line in enumerate(prose(page), 1):
        for link in LINK.finditer(re.sub(r"`[^`]*`", "", line)):
            yield number, link[link.lastindex]


def anchors(page):
    """The anchors that GitHub gives the page's headings."""
    seen = Counter()
    for line in prose(page):
        if heading := re.match(r"#+ +(.*\S)", line):
            name = re.sub(r"[^\w\- ]", "", heading[1].lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1
