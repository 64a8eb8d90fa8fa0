"""Which words are known to be harmless. The lists are in resources/words, whose README gives their origin."""

import html
import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from urllib.parse import unquote

from diagnostics.core.lazy_pattern import lazy_pattern

LONGEST_WORD = 300

_LISTS = tomllib.loads((files("resources") / "redaction" / "patterns.toml").read_text("utf-8"))
ANY_OF = {name: "|".join(patterns).replace("\n    ", "") for name, patterns in _LISTS.items()}

_CODE = r"[b-z](?=[a-z]{0,3}\d)[b-z\d]{4}[b-z]"
NAME_PSEUDONYM = (
    rf"(?:host|domain|user|job|project|template|group|share|cluster|address|sid|mac|word)-{_CODE}"
)
PSEUDONYM = lazy_pattern(f"{NAME_PSEUDONYM}|anon_{_CODE}", re.IGNORECASE)

_UNSPACED = (
    "\u0e00-\u0eff\u2e80-\u2fdf\u3040-\ud7ff\uf900-\ufaff\uff10-\uff19\uff21-\uffdc\U00020000-\U0003ffff"
)
# Whatever is not punctuation counts as a letter, so that no script or broken encoding slips through.
_LETTER = rf"[^\x00-/:-@\[-^`{{-\x7f\xa0«»°·©®±¡¿§×÷\u2000-\u2bff\u3000-\u303f\uff00-\uff20{_UNSPACED}]"
_HEX = r"[\dA-Fa-f]"
_ESCAPE = rf"%\d{_HEX}|%{_HEX}{{2}}(?=%{_HEX}{{2}})|(?<=%..)%{_HEX}{{2}}|&#x?{_HEX}{{1,6}};|\\u{_HEX}{{4}}"
WORD = lazy_pattern(rf"(?:{_LETTER}++|{_ESCAPE}|(?<=\w)[-'’](?=[^\W{_UNSPACED}]))++|[{_UNSPACED}]++")

_NUMBER = lazy_pattern(ANY_OF["harmless"], re.IGNORECASE | re.ASCII)
_INFLECTED = lazy_pattern(r"[a-z]{3,}(?:ed|ing|ly|[ai]ble|ful|less|ous|ive)")
_PREFIX = lazy_pattern("^(?:re|un|pre|sub|non)(?=[a-z]{5})")
_NUMBERS = lazy_pattern(r"(?<!\d)(?!0\d\d?(?!\d))\d+")  # a list has # for these; 01 is more likely a host's
_PART = lazy_pattern(r"(?:[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+)\d*|\d+")
_HYPHENATED = lazy_pattern(
    r"(?:non|un|re|pre|post|over|sub|self|multi|auto|cross|per|no|well)-.*"
    r"|.*-(?:\w{3,}(?:ed|ing|ly|ble|ive)|only|level|specific|wide|side|up|in|out|off|time|line|to-\w+)"
)


@cache
def phrases_in(name: str) -> tuple[str, ...]:
    lines = (files("resources") / "words" / f"{name}.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("# "))


@cache
def words_in(name: str) -> frozenset[str]:
    return frozenset(" ".join(phrases_in(name)).split())


@cache
def _of_the_trade() -> frozenset[str]:
    return words_in("technical") | words_in("jargon") | words_in("classad")


def is_technical(word: str) -> bool:
    """Machine messages use it, so it is harmless anywhere: in a path, or as a part of a longer name."""
    lowered = word.lower().replace("’", "'")
    return lowered in _of_the_trade() or lowered in words_in("other-languages")


def is_word(word: str) -> bool:
    """Technical, or ordinary English. The second kind is harmless only in a sentence."""
    return is_technical(word) or word.lower() in words_in("ordinary")


def is_part_of_names(word: str) -> bool:
    """Technical, but people, companies or computers are called so too."""
    return any(word.lower() in words_in(one) for one in ("name-parts", "also-names", "also-hosts"))


def is_talk(word: str) -> bool:
    """Sentences are held together by such words, while names and passphrases seldom have one."""
    is_listed = word.lower() in words_in("grammar") or word.lower() in words_in("other-languages")
    return is_listed or bool(_INFLECTED.fullmatch(word.lower()) and is_word(word))


@lru_cache(maxsize=50_000)
def rarity(word: str) -> int:
    """How seldom machines use it: 2 hardly ever, 1 seldom, 0 often, and -1 for talk."""
    return -1 if is_talk(word) else 2 if not is_harmless(word) else word in words_in("name-parts")


def is_number(word: str) -> bool:
    """Or a code, a version, a time, an id or a size."""
    return _NUMBER.fullmatch(word) is not None


def is_technical_phrase(text: str) -> bool:
    return all(map(is_harmless, WORD.findall(text)))


@lru_cache(maxsize=50_000)
def is_harmless(word: str, in_code: bool = False) -> bool:
    """`in_code` is for a function, a setting or an option, which may be spelt like an account or a host."""
    if is_technical(word) or is_number(word):
        return True
    if len(word) > LONGEST_WORD:
        return False
    if not word.isalnum() and (plain := _plain(word)) != word:
        return all(is_harmless(one.strip("_") or "0") for one in WORD.findall(plain))
    if len(word) < 3:
        return word.isascii() and word.isalpha() and (len(word) == 1 or not word.istitle())
    if in_code and any(
        is_technical(word[:cut]) and is_technical(word[cut:]) for cut in range(2, len(word) - 2)
    ):
        return True
    return word.isascii() and "\\" not in word and (_is_listed(word) or _is_compound(word, in_code))


def _plain(word: str) -> str:
    plain = re.sub(r"\\u(00[2-7][\dA-Fa-f])", lambda code: chr(int(code[1], 16)), PSEUDONYM.sub(" ", word))
    return html.unescape(unquote(plain)).removesuffix("'s")


@lru_cache(maxsize=1024)
def _is_listed(word: str) -> bool:
    spellings, stem = (word.lower(), _NUMBERS.sub("#", word.lower())), _PREFIX.sub("", word.lower())
    return not _of_the_trade().isdisjoint(spellings) or stem in words_in("technical")


def _is_compound(word: str, in_code: bool) -> bool:
    """Such as NodeManager, CCP_HOME, exit_code or Get-HpcJob."""
    if word.startswith("_Z"):  # a C++ function in a stack trace
        return all(_is_listed(part) for part in re.findall(r"[A-Z]?[a-z]{3,}", word))
    if re.match(r"\d\d-[a-z]+$", word):  # a file in config.d
        return _is_listed(word[3:])
    lowered, jargon = word.lower(), words_in("jargon")
    is_family = _NUMBERS.sub("#", lowered[: lowered.find("_", 1) + 1]) + "*" in jargon  # such as condor_*
    pieces = re.split("[-_]", re.sub(r"_(?:\d+|[\da-f]{4})(?![^\W_])", "", word) if is_family else word)
    parts = [part for one in pieces for part in ([one] if _is_listed(one) else _PART.findall(one))]
    long = [part.lower() for part in parts if len(part) > 2 and not part.isdigit()]
    if len(parts) > 2 and re.search(r"[a-z][A-Z][a-z]+_?\d$", word):
        parts = _PART.findall(word[:-1])  # MachineAttrCpus0, ExcelService_1
    if "_" in word and not word.islower() and not jargon.isdisjoint(long):
        parts = [part for part in parts if not part.isdigit()]  # HpcScheduler_AA_000123
    odd = [part for part in parts if not _is_listed(part)]
    if any(re.search(r"[a-z]\d[a-z]", one) and not _is_listed(one) for one in pieces):
        return False  # such as n0tTheKey
    if "'" in word or len(odd) > 1 or any(len(part) > 2 or not part.isalpha() for part in odd):
        return False
    if in_code or is_family or word.startswith("_"):
        return bool(long) or is_family
    if all(part in words_in("also-names") for part in long):
        return False
    # Hosts and accounts are spelt in one letter case, with hyphens or abbreviations: build-server, svc_batch.
    if "-" in word and (word.islower() or word.isupper()):
        return _HYPHENATED.fullmatch(lowered) is not None
    is_setting = parts[-1] in ("version", "port", "path", "dir", "timeout", "password", "driver", "length")
    return not word.islower() or is_setting or all(part in words_in("technical") for part in parts)
