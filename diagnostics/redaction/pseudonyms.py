"""The map between names and pseudonyms. It stays on this computer."""

import hmac
import ipaddress
import os
import re
from pathlib import Path

import msgspec

from diagnostics.core.data_folder import data_path
from diagnostics.core.stored_file import StoredFile
from diagnostics.redaction.names.known import Name
from diagnostics.redaction.search import folded
from diagnostics.redaction.vocabulary import NAME_PSEUDONYM

MAP_FORMAT = 1
MAP_FILE = "pseudonyms.json"

_IF_DAMAGED = (
    "Restore it from a backup. If you move it away instead, new bundles get new pseudonyms and answers to "
    "earlier ones cannot be translated."
)
_LETTERS = "bcdfghjkmnpqrstvwxz"  # no vowels, so that no pseudonym spells a word
_DIGITS = "23456789"
_IN_AN_ANSWER = re.compile(rf"{NAME_PSEUDONYM}|(?<![\d.])24[0-7]\.\d+\.\d+\.(?=\d)", re.IGNORECASE)


class _Stored(msgspec.Struct):
    format: int
    key: str
    names: dict[str, str]  # by pseudonym


def map_path() -> Path:
    return data_path(MAP_FILE)


class Pseudonyms:
    """A pseudonym comes from the name and this computer's random key, so it cannot be guessed from the name."""

    def __init__(self, only_to_translate: bool = False) -> None:
        self._file = StoredFile(map_path(), _Stored, MAP_FORMAT, _IF_DAMAGED)
        new = _Stored(MAP_FORMAT, os.urandom(32).hex(), {})
        stored = self._file.read() or (
            new if only_to_translate else self._file.update(lambda old: old or new)
        )
        self._key, self._names = stored.key.encode(), stored.names
        self._by_name = {folded(name): pseudonym for pseudonym, name in self._names.items()}

    def of(self, name: Name) -> str:
        if name.kind == "address" and ipaddress.ip_address(name.spelling).version == 4:
            # Neighbours stay neighbours, in a range that no network uses.
            network, _, last = name.spelling.rpartition(".")
            return self._issue(Name("address", f"{network}."), is_network=True) + last
        return self._issue(Name("mac", name.spelling.replace("-", ":")) if name.kind == "mac" else name)

    def of_unknown(self, word: str) -> str:
        """It may be a password, so it is not put in the map, and cannot be translated back."""
        digest = hmac.digest(self._key, folded(word).encode(errors="replace"), "sha256")
        return self.issued_for(word) or f"anon_{_code(digest)}"

    def issued_for(self, name: str) -> str | None:
        return self._by_name.get(folded(name))

    def save(self) -> None:
        def joined(old: _Stored | None) -> _Stored:
            key, names = (old.key, old.names) if old else (self._key.decode(), {})
            return _Stored(MAP_FORMAT, key, self._names | names)

        self._file.update(joined)

    def translate(self, text: str) -> tuple[str, int, list[str]]:
        """The text with the real names, how many were put back, and the pseudonyms that are not from here."""
        found = [match[0].lower() for match in _IN_AN_ANSWER.finditer(text)]
        unknown = [one for one in found if one not in self._names]
        translated = _IN_AN_ANSWER.sub(lambda match: self._names.get(match[0].lower(), match[0]), text)
        return translated, len(found) - len(unknown), list(dict.fromkeys(unknown))

    def _issue(self, name: Name, is_network: bool = False) -> str:
        key = folded(name.spelling)
        digest = key.encode(errors="replace")
        while key not in self._by_name:
            digest = hmac.digest(self._key, digest, "sha256")
            if is_network:
                pseudonym = f"{240 + digest[0] % 8}.{digest[1]}.{digest[2]}."
            else:
                pseudonym = f"{name.kind}-{_code(digest)}"
            if pseudonym not in self._names:
                self._names[pseudonym], self._by_name[key] = name.spelling, pseudonym
        return self._by_name[key]


def _code(digest: bytes) -> str:
    alphabets = (_LETTERS, _LETTERS, _DIGITS, _LETTERS + _DIGITS, _LETTERS + _DIGITS, _LETTERS)
    return "".join(one[byte % len(one)] for one, byte in zip(alphabets, digest, strict=False))
