"""Names that stand after a label, such as Owner or -ComputerName."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import get_args

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.names.known import Kind
from diagnostics.redaction.names.places import RULES, TITLES, Place, names_between
from diagnostics.redaction.search import line_before
from diagnostics.redaction.vocabulary import ANY_OF, is_technical_phrase

_SETS = (
    r"""\\?["']?[ \t]{0,40}(?:[=:：]|>(?=\w))[ \t]{0,40}|["'] value=|[ \t]{1,40}REG_SZ[ \t]{1,9}"""
    r"""| {0,9}(?:\. ){1,30}: | ?(?:[=!]=|=[?!]=) ?(?=")|",\s{0,40}"value": ?|(?:[ ]*[\t|] *|  +)(?=\S+[\s|]*$)"""
)
_LABELS: dict[Kind, str] = {kind: one for kind in get_args(Kind) if (one := ANY_OF.get(f"{kind}-labels"))}
_ANY_LABEL = lazy_pattern(
    rf"""(?:{"|".join(_LABELS.values())})(?:s|[ _-]?names?)?(?:"? ?[=!?:]{{1,3}} ?"?)?\Z""", re.IGNORECASE
)


def ends_with_a_label(text: str) -> bool:
    """Such as `UidDomain` or `AcctGroup == "`."""
    return _ANY_LABEL.search(text[-40:]) is not None


def _after_label(kind: Kind, labels: str) -> None:
    more = r"(?:, ?\w[\w.-]{0,60}0\b|,[a-z][\w.-]{1,60}+(?![=:(]| \w)){0,400}"
    title = r"\w(?:[\w.()+&'-]| (?![ \w]{0,30}[=:]| )){0,120}"
    name = r"[^\W\d][\w.@\\$-]{0,200}+"
    bare = title if kind in TITLES else rf"{name}(?-i:(?: [A-Z][a-z]+){{1,2}}(?=$|[<;]| \())?{more}(?![=(])"
    value = rf"""\\?["'](?P<quoted>[^"']{{1,2000}}?)\\?["']|(?:tcp:)?(?P<bare>{bare})"""
    pattern = rf"(?:s|[ _-]?names?|[ _]?id|list)?(?:(?P<sets>{_SETS})| )(?:{value})"

    @RULES.on(labels, pattern)
    def spot(match: re.Match[str]) -> Iterator[Place]:
        value = match.string, *match.span("quoted" if match["quoted"] else "bare")
        is_parameter = re.search(r" -\w+\Z", line_before(match.string, match.start(), 30))  # of PowerShell
        if kind in TITLES:
            if match["sets"] or match["quoted"] or is_parameter:
                has_spaces = match["quoted"] or (match["sets"] and match["sets"][-1] in " \t>")
                yield from islice(names_between(kind, r".+" if has_spaces else r"\S+", *value), 1)
            return
        is_field = match["quoted"] or is_parameter or (match["sets"] and _is_a_field(match))
        for start, end, _ in names_between(kind, r"[^,;\s][^,;]*", *value):
            name = match.string[start:end]
            # In a sentence, only what is spelt like a host. The map must not get a word that may be a password.
            is_host = "0" in name and len(name) > 3 and (name.islower() or name.isupper())
            if is_field or (is_host and not is_technical_phrase(name)):
                yield start, end, kind


def _is_a_field(match: re.Match[str]) -> bool:
    """As opposed to "Cannot reach the server: connection refused"."""
    if ":" not in match["sets"] or " " not in match["sets"] or not is_technical_phrase(match["bare"]):
        return True
    lead = re.split(r"[,;|\t]|  ", line_before(match.string, match.start()))[-1]
    return len(lead.split()) < 4 and not re.match(r" [a-z]|:", match.string[match.end() : match.end() + 2])


for _kind, _labels in _LABELS.items():
    _after_label(_kind, _labels)
