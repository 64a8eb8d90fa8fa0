"""A text as it reads with its escapes undone or its wrapped lines rejoined, and the way back to the text."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from urllib.parse import unquote

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.search import folded
from knowledge.signatures.wrapped_lines import SHORTEST_WRAP, starts_record

Edit = tuple[int, int, str]

# Stands for the lines that a view leaves out. No value goes on across it, not even an XML element's.
_GAP = "<\n\n"
DEEPEST_ESCAPE = 3

# Apart, because a pattern that starts with one fixed character is found many times faster.
_ESCAPES = {
    "\\": re.compile(
        r"""(\\(?:u[0-9A-Fa-f]{4}|["'/]|\\(?<=[\w:\\.$]\\\\)|\\(?!\w)|r\\n|[nt](?![a-z]{2,20}[\\.])))"""
    ),
    "&": re.compile(r"(&(?:quot|apos|amp|lt|gt|[AOUaou]uml|#\d{1,6}|#x[0-9A-Fa-f]{1,5});)"),
    "%": re.compile(
        r"(%(?:[0-7][0-9A-Fa-f]|[C-Fc-f][0-9A-Fa-f](?=%[89ABab])|[EFef][0-9A-Fa-f](?!\w{1,40}%))"
        r"(?:%[89ABab][0-9A-Fa-f]){0,3})"
    ),
}
_CONTROLS = {"\\n": "\n", "\\r\\n": "\n", "\\t": "\t"}
SMALL = 256 * 1024  # a text of up to this size is searched across every line end
_WIDTHS = frozenset((72, 76, 78, 79, 80, 99, 100, 119, 120, 131, 132, 149, 150))

_BREAK = lazy_pattern(
    r'\n(?!\d\d?/\d\d?[/\s]|\d{4}-\d\d-|[a-z],\d\d/|\{"[\w@]{1,30}":|\n|\Z)(?:(?: ?>){1,9} ?)?(?:[ \t]{2,})?'
)
_ANY_BREAK = lazy_pattern(r"\n(?<!\n\n)(?!\n)(?:(?: ?>){1,9} ?)?(?:[ \t]{2,})?")


class View:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def lowered(self) -> str:
        return folded(self.text)

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return start, end

    def edited(self, edits: Iterable[Edit]) -> "View":
        """Only the lines that `edits` touch, as they read afterwards."""
        text = self.text
        before: list[int] = []
        after: list[str] = []
        done = line_end = 0
        for start, end, piece in edits:
            if start < done:
                continue
            if start >= line_end and (line := text.rfind("\n", line_end, start) + 1):
                before += line_end - done, 0, line - line_end
                after += text[done:line_end], _GAP if after else "", ""
                done = line
            before += start - done, end - start
            after += text[done:start], piece
            done = end
            if end >= line_end:
                line_end = text.find("\n", end) + 1 or len(text)
        return Rewritten(self, [*before, line_end - done], [*after, text[done:line_end]])


class Rewritten(View):
    """Made of `pieces`, each of which stands for a stretch of the parent's text with the given length."""

    def __init__(self, parent: View, lengths: Iterable[int], pieces: list[str]) -> None:
        super().__init__("".join(pieces))
        self._parent, self._lengths, self._pieces = parent, lengths, pieces

    def origin(self, start: int, end: int) -> tuple[int, int]:
        return self._parent.origin(self._place(start)[0], self._place(end - 1)[1])

    @cached_property
    def _starts(self) -> tuple[list[int], list[int]]:
        """Of each piece, here and in the parent. Most views are never asked."""
        return [0, *accumulate(map(len, self._pieces))], [0, *accumulate(self._lengths)]

    def _place(self, position: int) -> tuple[int, int]:
        here, there = self._starts
        index = min(bisect_right(here, position), len(self._pieces)) - 1
        start, end = there[index], there[index + 1]
        at = start + position - here[index]
        return (at, at + 1) if end - start == len(self._pieces[index]) else (start, end)


def unescaped(view: View) -> Iterator[View]:
    for _ in range(DEEPEST_ESCAPE):
        patterns = [one for mark, one in _ESCAPES.items() if mark in view.text]
        if not (lines := sorted(line for one in patterns for line in _lines_with(one, view.text))):
            return
        view = view.edited(lines)
        for pattern in patterns:
            pieces = pattern.split(view.text)
            lengths, escapes = list(map(len, pieces)), pieces[1::2]
            pieces[1::2] = map(_meaning, escapes)
            view = Rewritten(view, lengths, pieces)
        yield view


def _lines_with(pattern: re.Pattern[str], text: str) -> Iterator[Edit]:
    """For each, an edit that changes nothing."""
    start = 0
    while match := pattern.search(text, start):
        yield match.start(), match.start(), ""
        start = text.find("\n", match.end()) + 1 or len(text)


@lru_cache(maxsize=1024)
def _meaning(escape: str) -> str:
    if escape[0] == "%":
        return unquote(escape, "utf_8" if len(escape) > 3 else "latin_1")
    if escape[0] == "&":
        return html.unescape(escape)
    if escape[1] == "u":
        return chr(int(escape[2:], 16)).encode(errors="replace").decode()
    return _CONTROLS.get(escape, escape[1])


def rejoined(view: View) -> View:
    """Lines that a console or a mail program may have broken."""
    return view.edited(_wraps(view.text))


def unbroken(view: View) -> View:
    """For what is already known, which any line end may have cut."""
    if len(view.text) > SMALL:
        return rejoined(view)
    return view.edited((*match.span(), "") for match in _ANY_BREAK.finditer(view.text))


def _wraps(text: str) -> Iterator[Edit]:
    for match in _BREAK.finditer(text):
        start, end = match.span()
        width = start - text.rfind("\n", 0, start) - 1
        if text[start - 2 : start] in (" `", " ^", " \\"):
            yield start - 1, end, ""
        elif width in _WIDTHS or (width >= SHORTEST_WRAP and len(text) <= SMALL):
            below = text[start + 1 : start + width + 3].partition("\n")[0]
            is_full = width in _WIDTHS or (below[:1] != "#" and _is_full(text, start, width))
            if is_full and len(below) <= width + 1 and not starts_record(below):
                yield start, end, ""


def _is_full(text: str, line_end: int, width: int) -> bool:
    """As long as a neighbour, or the longest of its paragraph."""
    above = text[max(line_end - 4 * width, 0) : line_end - width].rpartition("\n\n")[2].splitlines()
    below = text[line_end + 1 : line_end + 3 * width].partition("\n\n")[0].splitlines()
    return width in map(len, above[-1:] + below[:1]) or all(len(line) <= width for line in above + below)
