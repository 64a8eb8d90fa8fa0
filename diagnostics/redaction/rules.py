"""Runs each rule only where its first words stand. Most rules are data, in resources/redaction."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Generic, TypeVar

import msgspec

from diagnostics.redaction.search import Literals, line_before

T = TypeVar("T")
Handler = Callable[[re.Match[str]], Iterable[T]]
Reader = Callable[[str, int, int], Iterable[T]]  # is given the text, and where a group starts and ends


class Rule(msgspec.Struct, forbid_unknown_fields=True):
    examples: list[str]
    after: list[str] = []
    after_word: list[str] = []
    match: str = ""
    before: str = ""
    unless: str = "(?!)"


def rules_in(name: str) -> dict[str, Rule]:
    file = tomllib.loads((files("resources") / "redaction" / f"{name}.toml").read_text("utf-8"))
    rules = msgspec.convert(file["rule"], dict[str, Rule])
    for rule in rules.values():
        texts = (rule.match, rule.before, rule.unless)
        whole = (re.sub("<([A-Z]+)>", lambda one: file["shorthands"][one[1]], text) for text in texts)
        rule.match, rule.before, rule.unless = (re.sub("\n *", "", text) for text in whole)
    return rules


class Rules(Generic[T]):
    """A pattern is matched from the end of its trigger. Its repeats are bounded, which keeps time linear."""

    def __init__(self, file: str, readers: Mapping[str, Reader[T]]) -> None:
        self._rules: dict[str, list[tuple[str, Handler[T]]]] = defaultdict(list)
        self._automaton: Literals | None = None
        for rule in rules_in(file).values():
            for trigger in (*rule.after, *rule.after_word):
                boundary = rf"(?<![a-zÀ-žа-я].{{{len(trigger)}}})" * (trigger in rule.after_word)
                self._rules[trigger].append((f"{boundary}(?:{rule.match})", partial(_read, rule, readers)))

    def on(self, triggers: str, pattern: str = "") -> Callable[[Handler[T]], Handler[T]]:
        """`triggers` are in lower case with | between them."""

        def register(handler: Handler[T]) -> Handler[T]:
            for trigger in triggers.split("|"):
                self._rules[trigger].append((pattern, handler))
            self._automaton = None
            return handler

        return register

    def matches(self, text: str, lowered: str) -> Iterator[tuple[re.Match[str], Handler[T]]]:
        if not self._automaton:
            self._automaton, self._in_order = Literals(self._rules), list(self._rules.values())
        for index, _, end in self._automaton.find(lowered):
            for pattern, handler in self._in_order[index]:
                if match := _compiled(pattern).match(text, end):
                    yield match, handler


def _read(rule: Rule, readers: Mapping[str, Reader[T]], match: re.Match[str]) -> Iterator[T]:
    lead = line_before(match.string, match.start())
    if (before := _compiled(rule.before).search(lead)) and not _compiled(rule.unless).search(lead):
        for found, at in (before, match.start() - len(lead)), (match, 0):
            for group in (name for name, text in found.groupdict().items() if text is not None):
                read, (start, end) = readers[group.rstrip("23")], found.span(group)
                yield from read(match.string, at + start, at + end)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Most texts hold the triggers of few rules."""
    return re.compile(pattern, re.IGNORECASE)
