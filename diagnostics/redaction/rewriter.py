"""Puts pseudonyms in the place of names, and of every word that is not known to be harmless."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import Generic, TypeVar, get_args

from diagnostics.redaction.allow_list import doubtful_words, is_in_a_users_folder
from diagnostics.redaction.names.addresses import Dotted, addresses_in, is_version
from diagnostics.redaction.names.finder import names_in
from diagnostics.redaction.names.known import Kind, Names, Parts, is_dotted_name, kind_of
from diagnostics.redaction.names.labelled import ends_with_a_label
from diagnostics.redaction.names.numbers import is_private, numbers_in
from diagnostics.redaction.phrases import phrases_of
from diagnostics.redaction.review import Tally
from diagnostics.redaction.search import WholeWords, folded, merged, overlaps, spliced
from diagnostics.redaction.secrets.views import View, rejoined
from diagnostics.redaction.vocabulary import is_harmless, is_technical_phrase
from diagnostics.redaction.windows import shape_of

MOST_REMEMBERED = 8_000_000  # characters, in each cache

T = TypeVar("T")

_BEFORE_A_NAME = re.compile(
    r"""(?:[@=>"']|\\\\|\b(?:node|host|machine|computer|server|user|owner|account|job|project|ping|ssh)s?:? +"""
    r"|\bname +: |%0c)\Z"
)
_PREPOSITION = re.compile(r"\b(?:on|from|to|as|by|for|at|and|or|with|reach|ask|tell) \Z")
_ENDS_A_NAME = re.compile(r"$|[.,;:)]| (?:is|was|has|and|but|with|for|at|failed|\W|0)")
_STARTS_A_CELL = re.compile(r"(?:^\s?|[\t,;|>] ?|  )\Z")
_ENDS_A_CELL = re.compile(r"\s*$| ?[\t,;|]|  |:0| (?:is|was|has|failed|cannot)\b")


class _Cache(dict[str, T], Generic[T]):
    def __init__(self, work: Callable[[str], T]) -> None:
        super().__init__()
        self._work, self._size = work, 0

    def __missing__(self, key: str) -> T:
        if self._size > MOST_REMEMBERED:
            self.clear()
            self._size = 0
        self._size += len(key) + 100
        return self.setdefault(key, self._work(key))


class Rewriter:
    """Plans each shape of line once. A plan lists the stretches that may change, each with what decides it."""

    def __init__(self, names: Names, tally: Tally, is_vouched_for: Callable[[str], bool]) -> None:
        self._names, self._tally, self._is_vouched_for = names, tally, is_vouched_for
        # By their shape, so that CN07 makes CN13 a host too.
        self._kinds = {
            shape_of(name): kind
            for name, parts in names.known.items()
            if (kind := kind_of(parts)) not in ("address", "sid", "mac")
            and not re.fullmatch(r".|\d{1,4}", name)
        }
        self._dotted = {shape_of(name) for name, parts in names.known.items() if is_dotted_name(name, parts)}
        # The hpc of hpc.example.test is a word like any other, unless it was met alone too.
        domains = {name for name, kind in self._kinds.items() if kind == "domain"}
        self._labels = domains - set(map(shape_of, names.whole))
        self._known = WholeWords(self._kinds)
        self._plans = _Cache(self._plan)
        deciders: dict[str, Callable[[str], str]] = {
            **{kind: partial(self.name, kind) for kind in get_args(Kind)},
            **{context: partial(self._address, context) for context in get_args(Dotted)},
            "known": self._known_name,
            "unknown": self._unknown,
            "word": partial(self._word, False),
            "code": partial(self._word, True),
            "number": lambda number: self._unknown(number) if is_private(number) else number,
        }
        self._deciders = {how: _Cache(decide) for how, decide in deciders.items()}

    def rewrite(self, text: str) -> str:
        """The lines of one shape are taken together, column by column, which leaves the loops to C."""
        text = spliced(text, self._across_line_ends(text))
        lines, alike, written = text.split("\n"), defaultdict(list), []
        for number, shape in enumerate(shape_of(text).split("\n")):
            alike[shape].append(number)
        for shape, numbers in alike.items():
            if plan := self._plans[shape]:
                group, done = list(map(lines.__getitem__, numbers)), 0
                columns: list[list[str]] = []
                for start, end, decider in plan:
                    written += (new := list(map(decider.__getitem__, _column(group, shape, start, end))))
                    columns += _column(group, shape, done, start), new
                    done = end
                rows = zip(*columns, _column(group, shape, done, len(shape)), strict=True)
                deque(map(lines.__setitem__, numbers, map("".join, rows)), maxlen=0)
        self._tally.count(written, text)
        return "\n".join(lines)

    def name(self, kind: Kind, name: str) -> str:
        return self._written(self._names.learn(kind, name), self._words)

    def _across_line_ends(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The addresses and known names that a console cut in two. Each half may be harmless."""
        view, at, done = rejoined(View(text)), 0, 0
        for shape in shape_of(view.text).split("\n") if view.text else ():
            found: list[tuple[int, int, str]] = [*addresses_in(shape), *self._known_in(shape)]
            for start, end, how in sorted(found):
                first, last = view.origin(at + start, at + end)
                whole = view.text[at + start : at + end]
                is_cut = first >= done and "\n" in text[first:last]
                if is_cut and (new := self._deciders[how][whole]) != whole:
                    self._tally.count([new])
                    yield first, (done := last), new
            at += len(shape) + 1

    def _plan(self, shape: str) -> list[tuple[int, int, _Cache[str]]]:
        found: list[tuple[int, int, str]] = [*addresses_in(shape), *names_in(shape), *self._known_in(shape)]
        for how, spans_in in (("unknown", phrases_of), ("number", numbers_in)):
            taken = merged((start, end) for start, end, _ in found)
            found += ((*span, how) for span in spans_in(shape) if not overlaps(taken, *span))
        plan: list[tuple[int, int, str]] = []
        done = 0
        for start, end, how in sorted(found, key=lambda one: (one[0], -one[1])):
            if start >= done:
                plan += (*doubtful_words(shape, done, start), (start, end, how))
                done = end
        plan += doubtful_words(shape, done, len(shape))
        return [(start, end, self._deciders[how]) for start, end, how in plan]

    def _known_in(self, shape: str) -> Iterator[tuple[int, int, str]]:
        lowered = folded(shape)
        found = list(self._known.find(lowered))
        # Where a value starts that has no word but known names: the line, or what follows its equals sign.
        rest = spliced(lowered, ((start, end, " " * (end - start)) for start, end in found))
        value = re.search(r"(?:^|=)[^\w=]*\Z", rest) if found else None
        for start, end in found:
            name, before = lowered[start:end], lowered[max(start - 70, 0) : start]
            is_quoted = re.search(r'(?<! n=)"\Z', before) and re.match('"(?!:)', lowered[end : end + 2])
            is_value = is_quoted or (value and start >= value.start())
            if (
                name.isdigit()
                or not is_technical_phrase(name)
                or name in self._dotted
                or (is_value and self._kinds[name] in ("host", "user", "domain") and name not in self._labels)
                or _stands_as_a_name(before, name, lowered[end : end + 12], self._kinds[name])
            ):
                yield start, end, "known"

    def _known_name(self, text: str) -> str:
        if parts := self._names.known.get(folded(text)):
            return self._written(parts, self._words)
        kind = self._kinds.get(shape_of(folded(text)))
        is_of_a_series = kind in ("host", "user", "domain") and not is_technical_phrase(text)
        return self.name(kind, text) if kind and is_of_a_series else self._words(text)

    def _address(self, context: Dotted, text: str) -> str:
        if is_version(text, context):
            return text
        return self._written(self._names.learn("address", text), str)

    def _word(self, in_code: bool, word: str) -> str:
        """Every piece of %5C%5Cmaster is harmless, but no rule has seen it as a path."""
        is_encoded = word.replace("%20", "").count("%") > 1 and len(re.sub("%..", "", word)) > 2
        return word if is_harmless(word, in_code) and not is_encoded else self._unknown(word)

    def _unknown(self, word: str) -> str:
        return word if self._is_vouched_for(word) else self._tally.unknown(word)

    def _written(self, parts: Parts, rest: Callable[[str], str]) -> str:
        return "".join(rest(part) if isinstance(part, str) else self._tally.name(part) for part in parts)

    def _words(self, text: str) -> str:
        """For what a name leaves over, such as the options of an HTCondor address."""
        found = doubtful_words(shape_of(text), 0, len(text))
        changes = ((start, end, self._deciders[how][text[start:end]]) for start, end, how in found)
        return spliced(text, changes)


def _column(lines: list[str], shape: str, start: int, end: int) -> list[str]:
    """Lines of one shape differ only where it has a zero, or a ? for half a surrogate pair."""
    if "0" in (part := shape[start:end]) or "?" in part:
        return list(map(itemgetter(slice(start, end)), lines))
    return [part] * len(lines)


def _stands_as_a_name(before: str, name: str, after: str, kind: Kind) -> bool:
    """For a name that messages use as a word too, such as a node called master."""
    if after[:1] in ("-", "_", "=") or before[-1:] in ("-", "_") or after.startswith((" =", '":')):
        return False
    if before.endswith('"') and after.startswith('"') and "=" in before[-5:] and ends_with_a_label(before):
        return True
    if kind == "user" and is_in_a_users_folder(before, after):
        return True
    # A job called Failed or Offline must not take every state with it.
    if kind not in ("host", "user") and re.fullmatch(r"\w+(?:ed|ing|line|ble)|idle|busy|held|error", name):
        return False
    if kind == "domain" or before.endswith(' n="'):  # an attribute's name in XML
        return before[-1:] == "@" or after[:1] == "\\"
    if _BEFORE_A_NAME.search(before) and not (re.match(r" [a-z]", after) and not _ENDS_A_NAME.match(after)):
        return True
    if kind in ("host", "user") and (
        after[:1] == "@" or (_PREPOSITION.search(before) and _ENDS_A_NAME.match(after))
    ):
        return True
    return bool(_STARTS_A_CELL.search(before) and _ENDS_A_CELL.match(after))
