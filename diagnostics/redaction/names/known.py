"""The names that a bundle must not hold, as they are learned from facts and from text."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from diagnostics.core.errors import MedicError
from diagnostics.redaction.names import addresses
from diagnostics.redaction.names.addresses import is_ending, is_everywhere, site_address
from diagnostics.redaction.search import Span, WholeWords, folded
from diagnostics.redaction.vocabulary import (
    ANY_OF,
    PSEUDONYM,
    WORD,
    is_harmless,
    is_technical_phrase,
    is_word,
)

MOST_NAMES = 200_000
LONGEST_NAME = 260

Kind = Literal[
    "host", "domain", "user", "job", "project", "template", "group", "share", "cluster", "address", "sid", "mac",
    "word", "unknown",
]  # fmt: skip

_SEPARATORS = re.compile(r"([\\@/,;:<>?&=#+\[\]]+ *)")
_HPC_PACKS_OWN = re.compile(ANY_OF["hpc-pack-groups"], re.IGNORECASE)


class Name(NamedTuple):
    kind: Kind
    spelling: str


Parts = tuple[Name | str, ...]  # a plain string stays as it is


def kind_of(parts: Parts) -> Kind:
    return next((part.kind for part in parts if isinstance(part, Name)), "host")


def is_dotted_name(name: str, parts: Parts) -> bool:
    """No sentence holds example.test or test.user by chance, however common their words are."""
    if "." not in name or not any(isinstance(part, Name) for part in parts):
        return False
    return kind_of(parts) in ("host", "domain", "user") and not addresses.FILE_ENDING.search(name)


class Names:
    def __init__(self) -> None:
        self.known: dict[str, Parts] = {}  # by the text in lower case
        self.whole: set[str] = set()  # those that were met alone, not only as a label of a longer name

    def learn(self, kind: Kind, text: str) -> Parts:
        """Takes `DOMAIN\\user`, `user@domain` and `host.domain:port` apart."""
        text = text.strip()
        if kind not in ("host", "domain", "user"):
            return self._add(kind, text)
        if site_address(text):
            return self._add("address", text)
        if sid := addresses.SITE_SID.match(text):
            return (*self._add("sid", sid[0]), text[sid.end() :])
        pieces = _SEPARATORS.split(text)
        parts: list[Name | str] = []
        for index, piece in enumerate(pieces):
            before, after = pieces[index - 1] if index else "", "".join(pieces[index + 1 : index + 2])
            self.whole.add(folded(piece))
            is_option = after == "=" or before in ("&", "?") or "".join(pieces[index - 2 : index]) == "sock="
            is_port = len(pieces) > 1 and re.fullmatch(r"-?\d{1,5}", piece)
            if index % 2 or ((is_option or is_port) and kind != "user"):
                parts.append(piece)
            elif site_address(piece):
                parts += self._add("address", piece)
            elif kind == "user" and (after.startswith("\\") or before == "@"):
                parts += self._dotted("domain", piece)
            elif kind == "user":
                parts += (piece,) if is_everywhere(pieces[0]) and before == "\\" else self._add("user", piece)
            else:
                parts += self._dotted(kind, piece)
        return tuple(parts)

    def _dotted(self, kind: Kind, text: str) -> Parts:
        """Label by label, so that a short name and a full one get the same pseudonym."""
        if text.endswith("."):
            return (*self._dotted(kind, text.rstrip(".")), ".")
        address, dash, port = text.partition("-")
        if site_address(address) and (port.isdigit() or not dash):
            return (*self._add("address", address), dash + port)
        first, *rest = labels = text.split(".")
        if len(labels) > 4 and site_address(address := ".".join(labels[:4])):
            return (*self._add("address", address), ".", *self._dotted("domain", ".".join(labels[4:])))
        if PSEUDONYM.fullmatch(labels[-1]):
            return (text,)
        kind = "host" if not rest and text[-1:].isdigit() else kind
        if not rest or is_everywhere(text) or len(text) > LONGEST_NAME:
            return self._add(kind, text)
        if known := self.known.get(folded(text)):
            return known
        if cloud := addresses.CLOUD.search(text.lower()):
            return self._remember(text, (*self._add("host", text[: cloud.start()]), text[cloud.start() :]))
        if addresses.is_registered_domain(labels) and (kind == "domain" or addresses.is_ending(labels[-1])):
            self._add(kind, first)
            if not (kind == "host" and labels[-1].lower() in ("local", "lan", "localdomain")):
                return self._add("domain", text)
        kind = "host" if any(map(str.isdigit, first)) else kind
        return self._remember(text, (*self._add(kind, first), ".", *self._dotted("domain", ".".join(rest))))

    def _add(self, kind: Kind, text: str) -> Parts:
        if kind not in ("address", "job", "project") and is_everywhere(text):
            return (text,)
        if kind == "mac" and not text.strip("0:-"):
            return (text,)
        if kind in ("template", "group") and is_technical_phrase(_HPC_PACKS_OWN.sub(" ", text)):
            return (text,)  # such as "LinuxNodes" or "Ansys 2024", which checks read
        if kind in ("host", "user") and text.endswith("$"):
            return (*self._add(kind, text.rstrip("$")), "$")
        if not text or PSEUDONYM.search(text) or (kind == "address" and not site_address(text)):
            return (text,)
        parts = (Name(kind, (site_address(text) or text) if kind == "address" else text),)
        if kind == "user" and re.fullmatch(r"[^\W\d_]{2,}[._ ][^\W\d_]{2,}", text):
            first, last = re.split(r"[._ ]", text)
            for other in (f"{first} {last}", f"{first}.{last}", f"{last}, {first}"):
                self._remember(other, parts)
        elif " " in text:
            for filler in ("_", "-", "+", "%20"):
                self._remember(text.replace(" ", filler), parts)
        return self._remember(text, parts)

    def _remember(self, text: str, parts: Parts) -> Parts:
        if PSEUDONYM.search(text):
            return parts  # from an earlier bundle: sought as a name, it would be found in this one
        if len(self.known) >= MOST_NAMES:
            raise MedicError(
                f"The files hold more than {MOST_NAMES:,} names and addresses. Attach fewer of them."
            )
        return self.known.setdefault(folded(text), parts)


class TellingNames:
    """Those that HPC Medic's own sentences cannot hold by chance, and so that no bundle may hold at all."""

    def __init__(self, names: Names, hidden: Iterable[str]) -> None:
        telling = (name for name, parts in names.known.items() if _is_telling(name, parts))
        self._words = WholeWords({*hidden, *telling})

    def find(self, text: str) -> Iterator[Span]:
        for start, end in self._words.find(folded(text)):
            near = PSEUDONYM.finditer(text, max(start - 15, 0), end + 15)
            is_in_a_number = text[start].isdigit() and re.search(r"\d\.\Z", text[max(start - 2, 0) : start])
            if not (is_in_a_number or any(one.start() < end and start < one.end() for one in near)):
                yield start, end


def _is_telling(name: str, parts: Parts) -> bool:
    if is_dotted_name(name, parts) and is_ending(name.rpartition(".")[2]):
        return True
    if kind_of(parts) == "address":
        return bool(re.match(r"\d{3}\.|10\.\d\d|.*:", name))  # the others may stand elsewhere as versions
    is_hexadecimal = re.fullmatch(r"[\da-f]{1,12}", name)
    return not is_hexadecimal and not all(
        is_word(word) or is_harmless(word, True) for word in WORD.findall(name)
    )
