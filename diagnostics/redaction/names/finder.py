"""Finds the names in a text: by the rules, and as user@place, DOMAIN\\user or a DNS name.

An unknown word goes wherever it stands. This is for the names that are harmless words too, and for telling hosts and
users from other words, so that an answer about them can be translated.
"""

import re
from collections.abc import Iterator
from typing import cast
from urllib.parse import unquote

from diagnostics.redaction.names import labelled  # noqa: F401 (it adds to RULES)
from diagnostics.redaction.names.addresses import (
    FILE_ENDING,
    is_dns_name,
    is_everywhere,
    is_registered_domain,
)
from diagnostics.redaction.names.known import Kind
from diagnostics.redaction.names.places import RULES, Place, can_be_name
from diagnostics.redaction.search import folded, overlaps
from diagnostics.redaction.secrets.finder import Read
from diagnostics.redaction.vocabulary import is_harmless, is_technical_phrase, is_word
from diagnostics.redaction.windows import shape_of

MOST_SHAPES = 200_000

_LISTED_JOB = re.compile(r"Id {1,60}: \d+\nName {1,60}: (.{1,200})")  # as Format-List prints it
_DOTTED = re.compile(r"(?<![^\W_])[^\W_][\w-]{0,62}+(?:\.[\w-]{1,63}+){1,12}")
_ACCOUNT = re.compile(
    r"(?<![\w\\/.%$)}:-])([^\W\d_][\w.-]{1,60}+)\\{1,2}([^\W_][\w.-]{0,60}(?<!\.)\$?)(?![\w\\/-]|\.\w)"
)
_AT = re.compile(r"(?<![\w.$+-])([\w.$+'-]{1,64}+)@([^\W_][\w.-]{0,200}(?<![.-]))")


def names_in(shape: str) -> Iterator[Place]:
    line = f"\n{shape}"
    for match, spot in RULES.matches(line, folded(line)):
        yield from ((start - 1, end - 1, kind) for start, end, kind in spot(match))
    for found in _AT.finditer(shape) if "@" in shape else ():
        yield from _with_an_at_sign(found)
    for found in _ACCOUNT.finditer(shape) if "\\" in shape else ():
        if _is_account(found[1], found[2], shape[: found.start()]):
            yield *found.span(), "user"
    for found in _DOTTED.finditer(shape):
        if is_dns_name(name := FILE_ENDING.sub("", found[0]).rpartition("_")[2]):
            start = found.start() + found[0].rfind(name)
            yield start, start + len(name), "domain" if is_registered_domain(name.split(".")) else "host"


def _with_an_at_sign(found: re.Match[str]) -> Iterator[Place]:
    user, place = found.groups()
    if place in ("unmapped", "password", "family", "child", "parent"):  # HTCondor's own identities
        return
    if re.fullmatch(r"0{4,5}|slot[0_]+", user):  # a licence server after its port, or a slot
        yield *found.span(2), "host"
    elif place[0] == "0" and not is_dns_name(place):
        yield *found.span(1), "unknown"
    elif (is_dns_name(f"x.{place}") and not place.istitle()) or is_technical_phrase(found[0]):
        yield *found.span(), "user"
    else:
        yield *found.span(), "unknown"


def _is_account(domain: str, user: str, before: str) -> bool:
    """As opposed to a relative path, the end of a path with a space in it, or an escaped line end."""
    if (
        FILE_ENDING.search(user)
        or is_everywhere(domain)
        or len(user) < 2
        or re.search(r"\\[\w ]+ \Z", before[-40:])
    ):
        return False
    if user[0] in "nrt" and (user[1].isupper() or (is_word(user[1:]) and not domain.isupper())):
        return False
    return not is_harmless(domain) or (domain.isupper() and (user.islower() or not is_harmless(user)))


class NameLearner:
    def __init__(self) -> None:
        self._shapes: set[int] = set()  # of the lines that were read

    def names(self, read: Read) -> Iterator[tuple[Kind, str]]:
        for role, cell in read.cells:
            kind, each = cast(Kind, role), cell.split(",") if role in ("host", "group") else [cell]
            yield from ((kind, one) for one in each if can_be_name(kind, one))
        for job in _LISTED_JOB.finditer(read.text) if "\nName " in read.text else ():
            if can_be_name("job", job[1]) and not overlaps(read.spans, *job.span(1)):
                yield "job", job[1]
        yield from (one for one in self._in_new_lines(read) if one[0] != "unknown")

    def _in_new_lines(self, read: Read) -> Iterator[tuple[Kind, str]]:
        if len(self._shapes) > MOST_SHAPES:
            self._shapes.clear()
        text = read.text
        for at, shape in read.shapes.items():
            if hash(shape) not in self._shapes:
                self._shapes.add(hash(shape))
                for start, end, kind in names_in(shape):
                    if not overlaps(read.spans, at + start, at + end):
                        yield kind, text[at + start : at + end]
                if "%0" in shape and not overlaps(read.spans, at, at + len(shape)):
                    plain = unquote(text[at : at + len(shape)])
                    yield from ((kind, plain[start:end]) for start, end, kind in names_in(shape_of(plain)))
