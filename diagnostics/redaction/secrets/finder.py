"""Runs the rules for secrets over a text: as it is, with its escapes undone, and with its wrapped lines rejoined."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, compress, count
from operator import not_
from typing import NamedTuple

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.core.uuencoded import uuencoded_in
from diagnostics.redaction.search import Span, merged, overlaps
from diagnostics.redaction.secrets import labelled  # noqa: F401 (it adds to RULES)
from diagnostics.redaction.secrets.places import RULES
from diagnostics.redaction.secrets.shapes import random_runs
from diagnostics.redaction.secrets.tables import Role, Tables
from diagnostics.redaction.secrets.values import MASK, could_be_password, says_nothing
from diagnostics.redaction.secrets.views import View, rejoined, unescaped
from diagnostics.redaction.vocabulary import is_word
from diagnostics.redaction.windows import Window, shape_of

LONG_VALUE = 1000
LONGEST_LABEL = 100
MOST_QUIET = 50_000

_NEW_THOUGHT = lazy_pattern(
    r"[\w.$-]+(?::(?:\s|$)|=[^=\s]|\s+[=:]\s)|[-#*]+ |</?\w+[ >]|[}\]],?\n|[A-Za-z]:\\"
    r"|[A-Z][a-z]+-[A-Z][A-Za-z]+ -[A-Z]|\[[\w.-]+@[\w.-]+ "  # a cmdlet, or a shell's prompt
)
_FIRST_WORD = lazy_pattern(r"(?:--?|[/\[#])?([^\W\d]{3,})(?=[ ,.:\]]|$)", re.MULTILINE)
_RECORD = lazy_pattern(
    r'\[?(?:[a-z],)?(?:00?[/.]00?(?:[/.]0{2,4})?[,\s]|0000-00-|[A-Z][a-z]{2} [ 0]0 )|\{".*\}$'
)
_EMPTY_CELL = lazy_pattern(r"n/?a|tbd|unknown|same|not set|\(.*\)", re.IGNORECASE)


class Read(NamedTuple):
    """What was seen in a window, from which its names are learned too."""

    text: str
    secrets: dict[Span, str]  # each as it reads with its escapes undone
    spans: list[Span]  # of the secrets, in order and apart
    shapes: dict[int, str]  # by where they start, of all lines but those like an earlier one
    cells: list[tuple[Role, str]]  # under headings that announce names


class SecretFinder:
    """For one file. A log's line is not searched again if one like it, but for its digits, held nothing."""

    def __init__(self) -> None:
        self._quiet: set[str] = set()
        self._tables = Tables()

    def read(self, window: Window) -> Read:
        text = window.text
        names: dict[tuple[Role, str], Span] = {}
        secrets, shapes = self._by_the_rules(text)
        for start, end, role in self._tables.cells(window, set(shapes.values())):
            if role != "secret":
                names[role, text[start:end]] = start, end
            elif not (says_nothing(cell := text[start:end]) or _EMPTY_CELL.fullmatch(cell)):
                secrets[start, end] = cell
        spans = merged(secrets)
        cells = [cell for cell, span in names.items() if not overlaps(spans, *span)]
        return Read(text, secrets, spans, shapes, cells)

    def _by_the_rules(self, text: str) -> tuple[dict[Span, str], dict[int, str]]:
        """The secrets, and the shapes of the lines that were searched, by where they start."""
        shapes = shape_of(text).split("\n")
        lengths = list(accumulate(map(len, shapes), initial=0))
        is_quiet = map(self._quiet.__contains__, shapes)
        new = {lengths[line] + line: shapes[line] for line in compress(count(), map(not_, is_quiet))}
        view = View(text)
        if len(new) < len(shapes) / 2:
            wanted = sorted({*new, *(text.rfind("\n", 0, start - 1) + 1 for start in new if start)})
            view = view.edited((start, start, "") for start in wanted)
        found = _secrets_in(view) | {(start, end): text[start:end] for start, end in _wrapped(view, text)}
        if len(self._quiet) < MOST_QUIET:
            starts, places = list(new), (at for span in found for at in (max(span[0] - 1, 0), *span))
            near = ((starts[max(bisect_right(starts, at) - 1, 0)], at) for at in places)
            loud = {new[start] for start, at in near if at <= start + len(new[start])}
            self._quiet.update(
                one for one in set(new.values()) - loud if len(one) < LONG_VALUE and _RECORD.match(one)
            )
        return found, new


def _secrets_in(whole: View) -> dict[Span, str]:
    found: dict[Span, str] = {}
    closed: dict[int, View] = {}  # where quotes end a value, undoing its escapes only blurs that
    for view in (whole, *unescaped(whole)):
        for start, end in _spot(view):
            if closed.get((span := view.origin(start, end))[0], view) is view or span in found:
                found[span] = view.text[start:end]
            if view.text[start - 1 : start] == '"' == view.text[end : end + 1]:
                closed.setdefault(span[0], view)
    return found


def _spot(view: View) -> Iterator[Span]:
    text, covered = view.text, 0
    yield from random_runs(text)
    yield from ((file.start, file.end) for file in uuencoded_in(text))  # no rule could see into it
    for match, spot in RULES.matches(text, view.lowered):
        # Labels inside a very long value would each read it again.
        for start, end in spot(match) if match.start() >= covered else ():
            if end > start and text[start:end] != MASK:
                covered = max(covered, end - LONGEST_LABEL) if end - start > LONG_VALUE else covered
                yield start, end


def _wrapped(whole: View, text: str) -> Iterator[Span]:
    """A secret that ends a full line goes on in the next, unless that plainly starts something new."""
    joined = rejoined(whole)
    for view in (joined, *unescaped(joined)) if joined.text else ():
        for span in _spot(view):
            start, end = view.origin(*span)
            above, cut, below = text[start:end].partition("\n")
            if not cut:
                above, below = "", above
            if not cut and text[start - 1 : start] != "\n":
                yield start, end
                continue
            opening, closing = text[start - 1 : start], text[end : end + 1]
            if opening in ('"', "'") and above.endswith(opening) and closing != opening:
                yield start, start + len(above) - 1  # its quotes closed at the line's end
                continue
            is_closed = opening in ('"', "'", "{") or closing == ";"
            line = text[end - len(below) : end + 80].lstrip("> \t")
            word = _FIRST_WORD.match(line)
            is_sentence = above.endswith(".") and re.match(r"[A-Z][a-z]+ ", line)
            is_new = is_sentence or _NEW_THOUGHT.match(line) or (word and is_word(word[1]))
            if is_closed or not is_new:
                yield start, end
            elif could_be_password(above.rstrip(".?!)")):  # not "the password is incorrect."
                yield start, start + len(above)
