"""Words that are harmless one by one, but not together: passphrases, and the names of people and companies."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from diagnostics.redaction.search import Span
from diagnostics.redaction.secrets.labels import FOREIGN
from diagnostics.redaction.vocabulary import (
    WORD,
    is_harmless,
    is_part_of_names,
    is_talk,
    is_word,
    rarity,
    words_in,
)

# These read a line's shape, in which every digit is a zero.
_ANNOUNCES = re.compile(
    r"(?i)\b(?:(?:pass(?:w(?:or)?[dt]|[ -]?phrase|code)|pwd?|otp|secret|cred(?:ential)?|opens with|magic word)s?"
    rf"|{FOREIGN}|(?P<maybe>key|token|pass|login|phrase|answer|unlock|pin|combination))\b(?![\\/(-]|\.\w)"
)
_ENDS = re.compile(r"[.!?](?:\s|$)|[;|{}<>]|, ?[\"']|\b\w+ ?=")
_MESSAGE = re.compile(r": [A-Z][a-z]+ (?:\w+ ){0,8}(?:not|no|cannot|failed|denied|invalid|expired)\b")
_WORD = re.compile(
    r"(?<![\w\\/.$%:-])(?<!operating )(?:[A-Z]?[a-z]{3,}|(?<!error )(?<!errno )(?<!\()0{4,}|00(?:-00){2,})"
    r"(?![\w\\/(-]|[.:]\w)"
)
_SMALL_WORDS = re.compile(r"(?<![\w\\/.$%'’-])[a-z]++(?: [a-z]++)+(?![\w\\/(-]|\.\w)")
_CELL = re.compile(r"""(?:(?<=[|\t,;"'`{])|(?<=\| ))[a-z ]++(?![^|\t,;"'`}])""")
_TITLE = r"(?:Ma?c|O['’]|[A-Z][a-z]+-)?[A-ZÀ-ÞĀ-ž][^\W\d_A-Z]++"
_CAPITALS = re.compile(
    rf"(?<![\w.-])(?:0{{1,5}} (?=(?:{_TITLE} ){{1,4}}(?:Street|Road|Avenue|Lane|Drive|Square|Way)\b))?"
    rf"{_TITLE}(?:(?:,(?= (?:Inc|Ltd|LL[CP])))? (?:[A-Z]\.? |& )?(?:GmbH|LL[CP]|AG|plc|{_TITLE})(?![\w=(-])){{1,12}}"
)


def phrases_of(shape: str) -> Iterator[Span]:
    return chain(_announced(shape), _passphrases(shape), _capitalised_names(shape))


def _announced(shape: str) -> Iterator[Span]:
    """After "password", only what machine messages say there stays, to the end of the sentence."""
    if shape.lstrip().startswith("at "):
        return  # a method's parameters in a stack trace
    for label in _ANNOUNCES.finditer(shape):
        rest = _ENDS.split(shape[label.end() : label.end() + 200], maxsplit=1)[0]
        words = () if _MESSAGE.match(rest) else _WORD.finditer(shape, label.end(), label.end() + len(rest))
        spans = [word.span() for word in words if not _is_expected(word[0].lower())]
        paired = {start - 1 for start, _ in spans} & {end for _, end in spans}
        # A key or a token may be no secret, so there it takes two such words in a row.
        for start, end in spans:
            if not label["maybe"] or " - " in rest or {start - 1, end} & paired:
                yield start, end


def _is_expected(word: str) -> bool:
    return not words_in("about-secrets").isdisjoint((word, word.removesuffix("s"))) or is_talk(word)


def _passphrases(shape: str) -> Iterator[Span]:
    """Rare words close together. One is enough in a cell or a quotation."""
    for run in _SMALL_WORDS.finditer(shape):
        words = list(WORD.finditer(shape, *run.span()))
        rare = {word: rarity(word[0]) for word in words}
        is_odd = any(rare[word] > 0 or is_part_of_names(word[0]) for word in words)
        is_enough = min(rare.values()) >= 0 or any(rare[one] > 1 and is_word(one[0]) for one in words)
        if is_odd and is_enough and _CELL.match(shape, run.start()):
            yield from (word.span() for word in words if rare[word] >= 0)
        for three in (words[at : at + 3] for at in range(len(words))) if is_odd else ():
            if sum(max(rare[word], 0) for word in three) > 2:
                # Between talk or names, the common words are part of a message.
                is_phrase = all(rare[word] >= 0 and is_word(word[0]) for word in three)
                yield from (word.span() for word in three if is_phrase or rare[word] > 0)


def _capitalised_names(shape: str) -> Iterator[Span]:
    """Such as Mark Exampleton, Silver Line or 4 Main Street, but not Job Scheduler Service."""
    for run in _CAPITALS.finditer(shape):
        words = [one for one in WORD.finditer(shape, *run.span()) if _can_be_in_a_name(run, one)]
        is_sure = any(one[0].lower() in words_in("company-words") or not is_harmless(one[0]) for one in words)
        if len(words) > 1 and (
            is_sure or (True, True) in pairwise(is_part_of_names(one[0]) for one in words)
        ):
            yield from (one.span() for one in words)


def _can_be_in_a_name(run: re.Match[str], word: re.Match[str]) -> bool:
    lowered, shape, (start, end) = word[0].lower(), run.string, word.span()
    if lowered in words_in("company-words") or is_part_of_names(lowered) or not is_harmless(word[0]):
        return True
    starts_a_sentence = run[0].count(" ") == 1 and not re.search(r"\w,? \Z", shape[max(start - 3, 0) : start])
    is_state = is_talk(lowered) or lowered in ("online", "offline", "version") or shape.startswith(":", end)
    return not (starts_a_sentence or is_state or lowered in words_in("jargon"))
