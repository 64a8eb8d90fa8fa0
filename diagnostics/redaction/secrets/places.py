"""Secrets that their place gives away: how each group of a rule in secrets.toml is read."""

import re
from collections.abc import Iterator

from diagnostics.redaction.rules import Reader, Rules
from diagnostics.redaction.search import Span, line_before
from diagnostics.redaction.secrets.sentences import phrase_at
from diagnostics.redaction.secrets.values import looks_made_up, value_at, word_at
from diagnostics.redaction.vocabulary import is_talk

_REGISTRY_VALUE = re.compile(r'(?:"=|^@=| REG_[A-Z_]+ +)((?:\\\n|.)+)', re.MULTILINE)


def _with_its_prefix(text: str, start: int, end: int) -> Iterator[Span]:
    yield start - len(re.split(r"\\[nrt]|[^\w$.~-]", line_before(text, start, 16))[-1]), end


_READERS: dict[str, Reader[Span]] = {
    "secret": lambda text, start, end: [(start, start + len(text[start:end].rstrip()))],
    "token": _with_its_prefix,
    "value": lambda text, start, _: value_at(text, start),
    "made_up": lambda text, start, _: value_at(text, start) if looks_made_up(word_at(text, start)) else (),
    "word": lambda text, start, _: () if is_talk(word_at(text, start)) else value_at(text, start),
    "phrase": lambda text, start, _: phrase_at(text, start),
    "registry_values": lambda *stretch: (value.span(1) for value in _REGISTRY_VALUE.finditer(*stretch)),
}
RULES = Rules("secrets", _READERS)
