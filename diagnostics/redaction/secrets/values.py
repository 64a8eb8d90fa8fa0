"""Where the value after a label ends, and whether it can be a secret."""

import re
from collections.abc import Iterator
from string import punctuation
from typing import Literal

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.search import Span
from diagnostics.redaction.vocabulary import ANY_OF, is_technical, is_word

MASK = "[secret-removed]"
LONGEST = 8192
# No HRESULT or NTSTATUS starts as 0xDEADBEEF does.
HEX_CODE = r"0x(?![1-35-79abdABD][\da-fA-F]{7}\b)[\da-fA-F]+"

# How far a value without quotes goes.
Reach = Literal["word", "query", "field", "line", "quote"]

_QUOTED = lazy_pattern(
    rf"""(?:[NLbru@$](?=["']))?(?:
      \\"((?:\\\\\\"|(?!\\").){{0,{LONGEST}}}+)\\"
    | &quot;((?:(?!&quot;).){{0,{LONGEST}}}+)&quot;
    | (?:""){{1,2}}([^\s",;/>)}}\]][^"\n]{{0,{LONGEST}}}+)""  # doubled, in a cell of a CSV file
    | "((?:\\.|""|`"|[^"\n]){{0,{LONGEST}}}+)"
    | "([^"\n]{{0,{LONGEST}}}+)"
    | '((?:''|\\'(?=\w)|[^'\n]){{0,{LONGEST}}}+)'
    | \{{((?:\}}\}}|[^}}\n]){{0,{LONGEST}}}+)\}}
    | [“‘„«`]([^”’“»`\n]{{0,{LONGEST}}}+)[”’“»`]
    | ["']([^\n]{{1,{LONGEST}}}+)
    )(?![\w!@#$%^*])""",
    re.VERBOSE,
)
_WORD = lazy_pattern(r"""(?:[^\s;",<]++|(?!;[A-Za-z][\w -]{0,30}=[^=\s]|",|,"|</\w{1,30}>|"/?>)\S)++""")
_UP_TO = {
    "query": lazy_pattern(rf"""[^\s&"<>]{{1,{LONGEST}}}+"""),
    "field": lazy_pattern(r"""(?:(?! [\w.]{1,40}=|"[\s/>,}]|"$)[^;\n]){1,200}+(?=;|"|$)""", re.MULTILINE),
    "line": lazy_pattern(r"(?:(?!\s[\w.-]{1,40}=|;[\w ]{1,30}=|\s# ).){1,300}+"),
    "quote": lazy_pattern(r"""(?:(?!\s[\w.-]{1,40}=|;[\w ]{1,30}=)[^"\n]){1,300}+"""),
}
_NO_SECRET = lazy_pattern(f"(?:{ANY_OF['placeholders']})[.,;]?", re.IGNORECASE)
_NO_PASSWORD = lazy_pattern(f"{HEX_CODE}|{ANY_OF['no-passwords']}", re.IGNORECASE)


def value_at(text: str, start: int, reach: Reach = "word") -> Iterator[Span]:
    if text.startswith(MASK, start) or text.startswith(("removed]", "[secret removed]"), start):
        return
    if quoted := _QUOTED.match(text, start):
        spans = [quoted.span(quoted.lastindex or 0)]
    elif word := _WORD.match(text, start, start + LONGEST):
        spans = [] if reach == "query" else [(start, start + len(word[0].rstrip(";\"'")))]
        if reach != "word" and not says_nothing(word[0]) and (more := _UP_TO[reach].match(text, start)):
            spans.append((start, start + len(more[0].rstrip().rstrip(";\"'"))))
    else:
        return
    yield from ((first, last) for first, last in spans if not says_nothing(text[first:last]))


def says_nothing(value: str) -> bool:
    """A placeholder, a switch or a variable's name."""
    return not value.strip() or value == MASK or _NO_SECRET.fullmatch(value) is not None


def is_quoted(text: str, start: int) -> bool:
    return text[start : start + 1] in ('"', "'", "“", "‘", "`")


def word_at(text: str, start: int) -> str:
    word = _WORD.match(text, start, start + 300)
    return word[0].rstrip(".,;:)\"'") if word else ""


def could_be_password(word: str) -> bool:
    """For a word in a sentence, where no = or quotes say that it is a value."""
    is_prose = all(
        len(part) < 3 or part.isdigit() or is_technical(part)
        for part in re.split(r"[_/|'’-]", word.rstrip("!?"))
    )
    return len(word) > 3 and not is_prose and not _NO_PASSWORD.fullmatch(word)


def looks_made_up(word: str) -> bool:
    word = word.strip("\"'“”‘’`*[].,")
    is_mixed = re.search(r"[\d!@#$%^&*+?~]", word.rstrip("!?")) or re.search(r"[a-z].*[A-Z].*[!?]$", word)
    return (
        len(word) > 5
        and bool(is_mixed)
        and not re.fullmatch(r"\$[A-Za-z_]+", word)
        and could_be_password(word)
    )


def is_worth_seeking(secret: str) -> bool:
    """Whether the same characters elsewhere, with no label, are surely the secret again."""
    if not any(map(str.isalpha, secret)) and re.fullmatch(r"[\d\s.:/-]*", secret):
        return secret.isdigit() and len(secret) > 7
    is_plain = is_word(secret.strip(" .,:;"))
    is_our_own = secret.lower().strip(punctuation + " ") in MASK
    is_long = len(secret) >= (6 if secret.isalpha() else 5) and len(set(secret)) > 2
    return is_long and not is_plain and not is_our_own
