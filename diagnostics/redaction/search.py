"""Searches a text once for many words, and works with the stretches that it finds."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation, MatchKind

MOST_IN_A_DFA = 20_000  # characters. It is the fastest kind of automaton while it fits the processor's cache.

Span = tuple[int, int]


def folded(text: str) -> str:
    """Lower case of the same length, so that positions carry over."""
    return text.lower() if text.isascii() else text.replace("İ", "i").lower().replace("ς", "σ")


def line_before(text: str, position: int, most: int = 300) -> str:
    return text[max(position - most, 0) : position].rpartition("\n")[2]


class Literals:
    """Finds every occurrence of many strings, or with `longest` those that do not overlap."""

    def __init__(self, literals: Iterable[str], longest: bool = False) -> None:
        self._literals = list(literals)
        self._longest = longest
        self._kind = MatchKind.LeftmostLongest if longest else MatchKind.Standard
        is_small = sum(map(len, self._literals)) < MOST_IN_A_DFA
        self._how = Implementation.DFA if is_small else Implementation.ContiguousNFA

    def find(self, text: str) -> list[tuple[int, int, int]]:
        """Which literal, its start and its end."""
        if not (text and self._literals):
            return []
        if text.isascii():  # twice as fast
            return self._for_bytes.find_matches_as_indexes(text.encode(), overlapping=not self._longest)
        return self._for_text.find_matches_as_indexes(_well_formed(text), overlapping=not self._longest)

    @cached_property
    def _for_bytes(self) -> BytesAhoCorasick:
        return BytesAhoCorasick([_well_formed(one).encode() for one in self._literals], self._kind, self._how)

    @cached_property
    def _for_text(self) -> AhoCorasick:
        return AhoCorasick(list(map(_well_formed, self._literals)), self._kind, implementation=self._how)


def _well_formed(text: str) -> str:
    """A file's name may hold half a surrogate pair."""
    return text.encode(errors="replace").decode()


class WholeWords:
    """Finds names in folded text, but not as a piece of a longer word."""

    def __init__(self, words: Iterable[str]) -> None:
        self._literals = Literals(words, longest=True)

    def find(self, lowered: str) -> Iterator[Span]:
        for _, start, end in self._literals.find(lowered):
            if not (_is_inside_a_word(lowered, start) or _is_inside_a_word(lowered, end)):
                yield start, end


def _is_inside_a_word(text: str, position: int) -> bool:
    """Chinese and Japanese put no spaces between words, and %20 is a space."""
    pair = text[max(position - 1, 0) : position + 1]
    is_escape = position > 2 and text[position - 3] == "%"
    return len(pair) == 2 and position > 0 and pair.isalnum() and max(pair) < "\u2e80" and not is_escape


def merged(spans: Iterable[Span]) -> list[Span]:
    apart: list[Span] = []
    for start, end in sorted(spans):
        if apart and start <= apart[-1][1]:
            apart[-1] = apart[-1][0], max(end, apart[-1][1])
        else:
            apart.append((start, end))
    return apart


def overlaps(spans: list[Span], start: int, end: int) -> bool:
    """`spans` are in order and apart."""
    before = bisect_left(spans, (end, 0))
    return before > 0 and spans[before - 1][1] > start


def spliced(text: str, changes: Iterable[tuple[int, int, str]]) -> str:
    """`changes` are in order and apart. Every line keeps its number."""
    pieces: list[str] = []
    done = 0
    for start, end, new in changes:
        pieces += text[done:start], new, "\n" * text.count("\n", start, end)
        done = end
    return "".join(pieces) + text[done:]
