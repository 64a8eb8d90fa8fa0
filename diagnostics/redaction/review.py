"""What was replaced by what, how often and where. It holds real names, so it stays in memory."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from diagnostics.redaction.names.known import Kind, Name
from diagnostics.redaction.pseudonyms import Pseudonyms
from diagnostics.redaction.search import Literals
from diagnostics.redaction.secrets.values import MASK
from diagnostics.redaction.vocabulary import PSEUDONYM

MOST_UNKNOWN = 20_000  # further unknown words are replaced too, but not listed
MOST_WRITTEN = 100_000
MOST_IN_CONTEXT = 3000
CONTEXT = 40

_ISSUED = re.compile(rf"{PSEUDONYM.pattern}|24[0-7](?:\.\d+){{3}}")


class Replaced(NamedTuple):
    kind: Kind
    name: str
    pseudonym: str
    times: int
    context: str = ""  # where it first stood, without secrets
    can_be_kept: bool = False


class Tally:
    def __init__(self, pseudonyms: Pseudonyms, is_secret: Callable[[str], bool]) -> None:
        self._pseudonyms, self._is_secret = pseudonyms, is_secret
        self._names: dict[str, Name] = {}  # by pseudonym
        self._times: Counter[str] = Counter()
        self._written: Counter[str] = Counter()  # not yet added to the times
        self._contexts: dict[str, str] = {}
        self._room = MOST_UNKNOWN

    def name(self, name: Name) -> str:
        self._names.setdefault(pseudonym := self._pseudonyms.of(name), name)
        return pseudonym

    def unknown(self, word: str) -> str:
        if (pseudonym := self._pseudonyms.of_unknown(word)) not in self._names and self._room:
            self._names[pseudonym] = Name("unknown", word)
            self._room -= 1
        return pseudonym

    def count(self, replacements: Iterable[str], original: str = "") -> None:
        """A log repeats few replacements many times, so only the new ones are looked into."""
        if not original:  # it stays new, so that it gets its context from the first text that has it
            self._times.update(one for replacement in replacements for one in self._listed_in(replacement))
            return
        before = len(self._written)
        self._written.update(replacements)
        new = list(islice(reversed(self._written), len(self._written) - before))
        if new and len(self._contexts) < MOST_IN_CONTEXT:
            listed = (one for replacement in reversed(new) for one in self._listed_in(replacement))
            wanted = [one for one in dict.fromkeys(listed) if one not in self._contexts][:MOST_IN_CONTEXT]
            for index, start, end in Literals(self._names[one].spelling for one in wanted).find(original):
                if wanted[index] not in self._contexts:
                    self._contexts[wanted[index]] = _around(original, start, end)
        if len(self._written) > MOST_WRITTEN:
            self._add_up()

    def _listed_in(self, replacement: str) -> list[str]:
        found = [replacement] if replacement in self._names else _ISSUED.findall(replacement)
        return [pseudonym for pseudonym in found if pseudonym in self._names]

    def _add_up(self) -> None:
        for replacement, times in self._written.items():
            for pseudonym in self._listed_in(replacement):
                self._times[pseudonym] += times
        self._written.clear()

    def kinds(self) -> dict[str, int]:
        self._add_up()
        return dict(Counter(self._names[pseudonym].kind for pseudonym in self._times))

    def replaced(self) -> list[Replaced]:
        """The most frequent first."""
        self._add_up()
        found = []
        for one, times in self._times.most_common():
            kind, name = self._names[one]
            can_be_kept = one.startswith("anon_") and not self._is_secret(name)
            found.append(Replaced(kind, name, one, times, self._contexts.get(one, ""), can_be_kept))
        return found


def _around(text: str, start: int, end: int) -> str:
    before, after = text[max(start - CONTEXT, 0) : start], text[start : end + CONTEXT]
    return " ".join((before.rpartition("\n")[2] + after.partition("\n")[0]).replace("\0", MASK).split())
