"""Secrets that their own shape gives away: random keys, and words that are made as passwords are."""

import re
from collections.abc import Iterator
from itertools import pairwise

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.search import Span, line_before
from diagnostics.redaction.secrets.labels import PASSWORD_WORDS
from diagnostics.redaction.secrets.places import RULES
from diagnostics.redaction.vocabulary import is_technical_phrase

_BASE64 = bytes(ord("x" if chr(byte).isalnum() or chr(byte) in "+/" else " ") for byte in range(256))
_LONG_RUN = b"x" * 32
_KINDS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789", "a" * 26 + "A" * 26 + "0" * 9
)
_IN_A_WORD = r"""[^\s,;|"`“”„‘’«»(){}\[\]<>\u2e80-\uffff]"""
_UP_TO_A_GAP = lazy_pattern(f"{_IN_A_WORD}{{0,70}}")
_WITH_A_DIGIT = lazy_pattern(rf"(?<!{_IN_A_WORD})(?={_IN_A_WORD}{{0,63}}\d){_IN_A_WORD}{{8,66}}+")
_NEVER_IN_ONE = lazy_pattern(r"[\\/:=]|\+0x|#\d+\.\d|![A-Z]+\$?\d+$|^\$|\w\$$|\..*\.|\.[a-z]{2,4}$")
_SAYS_WHOSE = lazy_pattern(
    r"(?i)\b(?:for|of|on|at|as|by|in|from|user|account|login|host|node|server|job|name|id|für)\W{1,2}\Z"
)
_GIVES_ONE = lazy_pattern(r"(?i)(?:\b(?:is|was|be|it['’]s|tried|typed|entered) |password[,;. (]{1,3})\Z")
_PAIRS_ONE = lazy_pattern(r"(?i)(?:\b(?:with|and|mit|it['’]s) |\w, |[a-z] / )\Z")


def random_runs(text: str) -> Iterator[Span]:
    marks, end = text.encode("ascii", "replace").translate(_BASE64) + b" ", 0
    while (start := marks.find(_LONG_RUN, end)) >= 0:
        end = marks.find(b" ", start)
        if text.startswith("_Z", start - 1):
            continue  # a C++ function in a stack trace
        padding = len(after := text[end : end + 2]) - len(after.lstrip("="))
        if _is_random(text[start : min(end, start + 400)], padding > 0 and (end + padding - start) % 4 == 0):
            yield start, end + padding


def _is_random(run: str, is_padded: bool) -> bool:
    """Keys in base64 change between small letters, capitals and digits far more often than paths or names."""
    kinds = run.translate(_KINDS)
    if min(kinds.count("a"), kinds.count("A")) < len(kinds) / 8:
        return False
    if kinds.count("/") > len(kinds) / 9 and not is_padded:
        return False
    in_words = sum(map(len, re.findall(r"Aa{3,}|/a{3,}", kinds))) / len(kinds)
    changes = sum(one != other for one, other in pairwise(kinds)) / len(kinds)
    return in_words < 0.55 and (is_padded or changes > 0.35) and ("0" in kinds or in_words < 0.3)


@RULES.on("!|#|*|^|$")
@RULES.on("&|%", r"(?!(?<=%)[\da-f]{2})(?=[a-z\d]{1,30}(?![\w&=%;]))")  # not as in a URL
def _with_a_symbol(match: re.Match[str]) -> Iterator[Span]:
    text, symbol = match.string, match.start() - 1
    if text[symbol - 1 : symbol].isalnum() and (rest := _UP_TO_A_GAP.match(text, symbol)):
        before = _UP_TO_A_GAP.match(text[max(symbol - 70, 0) : symbol][::-1])
        yield from _if_a_password(text, symbol - (before.end() if before else 0), rest.end())


@RULES.on(f"{PASSWORD_WORDS}| pw")
def _near_its_label(match: re.Match[str]) -> Iterator[Span]:
    """Anywhere in the sentence, in whatever language, or on a line of its own soon after."""
    text, label = match.string, match.start()
    start = label - len(line_before(text, label, 120).rpartition(". ")[2])
    for word in _WITH_A_DIGIT.finditer(text, start, label + 600):
        before, after = line_before(text, word.start(), 120), text[word.end() : word.end() + 2]
        is_near = "\n" not in (between := text[label : word.start()]) and not re.search("[.;] ", between[5:])
        is_alone = not (before.strip(" \t>") or after.partition("\n")[0].strip())
        if is_alone or (is_near and not _SAYS_WHOSE.search(before)):
            yield from _if_a_password(text, *word.span(), is_given=bool(_GIVES_ONE.search(before)))


@RULES.on("log in|log on|login|logon|logged|logging in|sign in|get on")
@RULES.on("creds|credentials|zugangsdaten|protected|opens with")
@RULES.on(" / ", r"(?-i:(?<=[a-z] / ))(?=[a-z]{2})")
def _beside_an_account(match: re.Match[str]) -> Iterator[Span]:
    for word in _WITH_A_DIGIT.finditer(match.string, match.start(), match.start() + 120):
        before = line_before(match.string, word.start(), 120)
        if word.start() - len(before) <= match.start() and _PAIRS_ONE.search(before[-8:]):
            yield from _if_a_password(match.string, *word.span())


def _if_a_password(text: str, start: int, end: int, is_given: bool = False) -> Iterator[Span]:
    """Capitals, small letters and digits, as a domain demands. One that a sentence gives needs no capital."""
    word = text[start:end].lstrip("'").rstrip("'.:?")
    spelt = word.capitalize() if is_given and word.islower() else word
    is_mixed = all(re.search(kind, spelt) for kind in ("[A-Z]", "[a-z]", r"\d", "[A-Za-z]{2}"))
    if is_mixed and 7 < len(word) < 65 and not _NEVER_IN_ONE.search(word):
        is_plain = re.fullmatch(r"[A-Z][a-z]+\d*[!$%&*^]+\d*", word)  # such as Cluster!2026
        if is_plain or not is_technical_phrase(word):
            yield (start := text.index(word, start)), start + len(word)
