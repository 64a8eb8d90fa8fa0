"""Names that their place gives away. The rules read a line's shape, in which every digit is a zero."""

import re
from collections.abc import Iterator
from functools import partial
from typing import get_args

from diagnostics.redaction.names.addresses import FILE_ENDING, is_everywhere
from diagnostics.redaction.names.known import Kind
from diagnostics.redaction.rules import Reader, Rules
from diagnostics.redaction.vocabulary import ANY_OF, is_harmless, is_word, words_in

Place = tuple[int, int, Kind]

TITLES = ("job", "project", "template", "cluster", "unknown")  # these may be several words
_IN_A_LIST = r"(?<![\w$(])[^\W\d][\w.@-]*+(?!\))"  # but no $(MACRO)
_STATE, _PRODUCT = (re.compile(ANY_OF[name], re.IGNORECASE) for name in ("states", "products"))


def can_be_name(kind: Kind, value: str) -> bool:
    """As opposed to a state, a file or a product."""
    if is_everywhere(value) or (
        _STATE.fullmatch(value) and (is_harmless if kind in TITLES else is_word)(value)
    ):
        return False
    if kind in TITLES:
        return any(map(str.isalpha, value))
    if not re.fullmatch(r"[^\W\d][\w.@\\$' -]+", value) or FILE_ENDING.search(value) or value.count("\\") > 2:
        return False
    is_one_name = " " not in value or kind == "share" or (kind == "user" and value.istitle())
    return is_one_name and value.lower() not in words_in("grammar") and not _PRODUCT.fullmatch(value)


def names_between(kind: Kind, pattern: str, text: str, start: int, end: int) -> Iterator[Place]:
    for one in re.compile(pattern).finditer(text, start, end):
        if can_be_name(kind, name := one[0].rstrip(".-\\ ")):
            yield one.start(), one.start() + len(name), kind


# How each group of a rule in names.toml is read: as one name of its kind, or as a list of them.
_READERS: dict[str, Reader[Place]] = {
    **{kind: partial(names_between, kind, ".+") for kind in get_args(Kind)},
    **{f"{kind}s": partial(names_between, kind, _IN_A_LIST) for kind in get_args(Kind)},
    "folder": lambda text, start, end: [] if FILE_ENDING.search(text, start, end) else [(start, end, "user")],
    "id": lambda _, start, end: [(start, end, "unknown")],
}
RULES = Rules("names", _READERS)
