"""The cells under a heading such as Password or Owner, in a table of any length."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from diagnostics.redaction.secrets.labels import meaning_of
from diagnostics.redaction.vocabulary import ANY_OF
from diagnostics.redaction.windows import Window

LONGEST_HEADING = 4000
LONGEST_RECORD = 40_000  # of a CSV file, where a cell may hold an event's whole message
MOST_ODD_ROWS = 3

Role = Literal["secret", "host", "user", "project", "job", "template", "group", "other"]

_ROLES: dict[Role, str] = {role: ANY_OF[f"{role}-headings"] for role in get_args(Role) if role != "secret"}
_HEADING = re.compile(r"""(?:[^\W\d]|[ ,;|\t"'()/#%*.\ufeff-]|(?<=[^\W\d])\d|(?<= )\d\b)+""")
_RULE = re.compile(r" *--[ -]*")


class Heading(NamedTuple):
    separator: str  # empty where spaces align the columns
    starts: tuple[int, ...]
    roles: tuple[tuple[int, Role], ...]  # by column


def role_of(heading: str) -> Role | None:
    name = re.sub(r" ?\(.*\)$", "", heading.strip(" \t\"'*")).replace("_", " ").lower()
    key, meaning = meaning_of(name)
    if meaning in ("password", "token") and key not in ("pass", "auth", "sig", "capability"):
        return "secret"
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name)), None)


@lru_cache(maxsize=4096)
def _heading(line: str, rule: str) -> Heading | None:
    separator = next((one for one in "\t|" if one in line), max(",;", key=line.count))
    if separator in line:
        names, starts = line.split(separator), [0] * (line.count(separator) + 1)
    else:
        columns = re.finditer(r"-+", rule) if " -" in rule else re.finditer(r"\S+(?: \S+)*", line)
        separator, starts = "", [one.start() for one in columns]
        names = [line[left:right].strip() for left, right in pairwise([*starts, len(line)])]
    filled = list(filter(str.strip, names))
    if len(filled) < 2 or any(len(name.split()) > 4 for name in names):
        return None
    if separator in (",", ";") and f"{separator} " in line and (len(names) < 3 or line.endswith(".")):
        return None
    roles = list(map(role_of, names))
    if len(filled) == 2 and None in roles and filled[0] == names[roles.index(None) - 1]:
        return None  # a label and its value
    plain = [name.strip(' "*') for name in names]
    for column, name in enumerate(plain) if "user" in roles else ():
        if name == "Name" and plain[0].lower() == "id":  # a list of jobs
            roles[column] = "job"
        elif name.lower() == "pass":  # with no users, it is a test's result or a solver's round
            roles[column] = "secret"
    wanted = tuple((column, role) for column, role in enumerate(roles) if role and role != "other")
    return Heading(separator, tuple(starts), wanted) if wanted else None


class Tables:
    """For one file, whose windows it is given in order."""

    def __init__(self) -> None:
        self._open: Heading | None = None
        self._odd_rows = 0

    def cells(self, window: Window, shapes: set[str]) -> Iterator[tuple[int, int, Role]]:
        text, start, last = window
        if not (self._open or any(map(_may_be_heading, shapes))):
            return
        while start < last:
            end = text.find("\n", start) % (len(text) + 1)
            line = text[start:end]
            rule = _RULE.match(text, end + 1)
            heading = _heading(line, rule[0] if rule else "") if _may_be_heading(line) else None
            if heading and (self._odd_rows or not self._is_a_row(heading)):
                self._open, self._odd_rows = heading, 0
            elif self._open and (line.strip("-=+|: \t") or not line.strip()):
                cells = (
                    _separated(text, start, self._open, self._odd_rows < 2)
                    if self._open.separator
                    else _aligned(line, start, self._open)
                )
                if cells:
                    end, self._odd_rows = max(end, cells[-1][1]), 0
                    yield from _with_roles(text, cells, self._open)
                elif (odd := self._odd_rows + 1) > MOST_ODD_ROWS or not self._open.separator:
                    self._open = None
                else:
                    self._odd_rows = odd
            start = end + 1

    def _is_a_row(self, heading: Heading) -> bool:
        """A row may hold a word such as "account" or "secret" too."""
        table = self._open
        return table is not None and table[:2] == heading[:2] and table.roles != heading.roles


def _may_be_heading(line: str) -> bool:
    return len(line) < LONGEST_HEADING and _HEADING.fullmatch(line) is not None


@lru_cache
def _cell(separator: str) -> re.Pattern[str]:
    return re.compile(rf'"(?:[^"]++|"")*+"(?![^{separator}\n])|[^{separator}\n]*+')


def _separated(text: str, start: int, heading: Heading, is_unbroken: bool) -> list[tuple[int, int]]:
    cells, match, limit = [], _cell(heading.separator).match, start + LONGEST_RECORD
    while found := match(text, start, limit):
        cells.append(found.span())
        if not text.startswith(heading.separator, found.end(), limit):
            break
        start = found.end() + 1
    # A spreadsheet drops a row's empty last cells, but a sentence with a comma is no row.
    fewest = 2 if heading.separator in "\t|" and is_unbroken else len(heading.starts)
    return cells if len(cells) >= fewest else []


def _aligned(line: str, start: int, heading: Heading) -> list[tuple[int, int]]:
    if "  " not in line and len(line.split()) < len(heading.starts):
        return []
    # A cut never splits a word: a number that is aligned to the right starts before its heading.
    cuts = [line.rfind(" ", 0, at + 1) + 1 if at < len(line) else len(line) for at in heading.starts]
    return [(start + left, start + right) for left, right in zip(cuts, (*cuts[1:], len(line)), strict=True)]


def _with_roles(text: str, cells: list[tuple[int, int]], heading: Heading) -> Iterator[tuple[int, int, Role]]:
    for column, role in heading.roles:
        if column < len(cells) and (cell := text[cells[column][0] : cells[column][1]]).strip():
            value = cell.strip() if heading.separator else cell.strip().partition("  ")[0]
            value = value[1:-1] if value[0] == '"' == value[-1] else value
            start = cells[column][0] + cell.find(value)
            yield start, start + len(value), role
