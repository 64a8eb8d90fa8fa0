"""Which names of settings, options and fields announce a secret."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.secrets.values import says_nothing
from diagnostics.redaction.vocabulary import ANY_OF, is_word, phrases_in

FOREIGN = "|".join(phrases_in("password-words"))
PASSWORD_WORDS = f"passw|passphrase|pass phrase|passcode|passord|pwd|{FOREIGN}"
STEMS = f"{ANY_OF['label-stems']}|{FOREIGN}"
RANDOM = lazy_pattern(r"(?=.{0,200}\d)(?=.{0,200}[A-Za-z])(?!.{0,200}[A-Z_/][a-z]{5})[\w+/~-]{16,8000}+=*")

_PASSWORD = lazy_pattern(f"{ANY_OF['password-labels']}|{re.sub('[- ]', '_', FOREIGN)}")
_TOKEN = lazy_pattern(ANY_OF["token-labels"])
_ABOUT_IT = lazy_pattern(f"{ANY_OF['about-labels']}|(?:{'|'.join(phrases_in('about-labels'))})$")
_NO_TOKEN = lazy_pattern(ANY_OF["no-tokens"])

Meaning = Literal["password", "token", "key", ""]


@lru_cache(maxsize=4096)
def meaning_of(label: str) -> tuple[str, Meaning]:
    """The label in one spelling, and what it announces. A plain "key" is mostly the name of a setting."""
    key = re.sub(r"[-. :]", "_", label.lower().strip("-."))
    if _ABOUT_IT.search(key):
        return key, ""
    if _PASSWORD.search(key):
        return key, "password"
    if key.isalnum() and not is_word(key) and get_close_matches(key, ["password"], cutoff=0.8):
        return key, "password"  # mistyped, or misread in a picture
    if _TOKEN.search(key):
        return key, "token"
    return key, "key" if key.endswith(("key", "connectionstring", "auth", "hmac")) else ""


def holds_a_secret(label: str, value: str) -> bool:
    key, meaning = meaning_of(label)
    if meaning == "key":
        return RANDOM.fullmatch(value) is not None
    return bool(meaning) and not says_nothing(value) and not is_harmless(key, meaning, value)


def is_harmless(key: str, meaning: Meaning, word: str) -> bool:
    if key == "pwd":  # the shell's working directory
        return re.match(r"""["']?(?:/[a-z]+(?:/|$)|/[A-Z][a-z]+/|[A-Za-z]:\\)""", word) is not None
    if key == "pass":  # of a solver, or of tests
        return re.fullmatch(r"\d{1,3}", word) is not None
    return meaning != "password" and _NO_TOKEN.match(word) is not None
