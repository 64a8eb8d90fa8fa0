"""Passwords as people write them: in a sentence, as several ordinary words, or with no label at all."""

import re
from collections.abc import Iterator
from itertools import takewhile

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.search import Span, line_before
from diagnostics.redaction.secrets.labels import RANDOM, Meaning
from diagnostics.redaction.secrets.values import (
    HEX_CODE,
    could_be_password,
    is_quoted,
    looks_made_up,
    says_nothing,
    value_at,
    word_at,
)
from diagnostics.redaction.vocabulary import ANY_OF, is_talk, is_word, rarity, words_in

_SENTENCE = lazy_pattern(
    r"(?:['’]s|\s\([\w ,./@\\-]{1,60}\)|\s(?:neu|alt|nueva|nuova|nova|actual|temporal|provisoire)\b)?"
    r"(?:\s(?:for|of|on|in|at|to|i|i['’]\w+|we|that|für|des|du|d[aeio]|del|para|voor|van|для|от)(?:\s[^\s:]{1,80}){1,6}?"
    r"(?=\s?:|\s=\s|\s(?:is|was|to|will|should|has|ist|est|es|è|é|lautet)\b))?"
    r"(?P<verb>\s(?:(?:(?:is|was|has been)\s)?(?:(?:re)?set |changed )?to|is|was"
    r"|(?:will|should) be|ist|est|es|è|é|är|lautet)\b"
    r"(?:\s(?:now|still|just|simply|as follows))?:?|\s?:(?:\*\*)?|\s=| [-–—]>?)?\s[\s>]{0,60}",
    re.IGNORECASE,
)
_PLAIN_WORDS = lazy_pattern(r"[a-z]+(?: [a-z]+){0,2}\b")
_PHRASE = lazy_pattern(
    r"(?:[^\s,;]{0,80}[^\s,;.:] (?!(?:and|but|so|if|which|when|please|because)\b|\S*=|[(-])){0,11}[^\s,;]+"
)
_CODE = lazy_pattern(rf"\(?(?:{HEX_CODE}|{ANY_OF['error-codes']})\)?")
_TROUBLE = lazy_pattern(r"fail|error|unable|cannot|could not|invalid", re.IGNORECASE)


def in_a_sentence(text: str, label_end: int, meaning: Meaning) -> Iterator[Span]:
    if not (sentence := _SENTENCE.match(text, label_end)):
        return
    verb, start = sentence["verb"] or "", sentence.end()
    # In the middle of a sentence, a dash only starts a new thought.
    is_aside = verb in (" -", " –", " —") and len(line_before(text, label_end).split()) > 2
    word = word_at(text, start).strip("\"'“”‘’`")
    if meaning != "password":
        yield from value_at(text, start) if looks_made_up(word) and RANDOM.fullmatch(word) else ()
    elif (verb and verb != " to" and not is_aside) or _is_a_passphrase(text, sentence):
        yield from phrase_at(text, start)
    elif looks_made_up(word):
        yield from value_at(text, start)
    elif re.fullmatch(r"\d{6,9}", word) and "\n" not in sentence[0]:
        yield start, start + len(word)


def _is_a_passphrase(text: str, link: re.Match[str]) -> bool:
    """For plain words with no "is" before them: rare ones, or any after "pw's", "changed … to" or a form's heading."""
    lead, plain = line_before(text, link.start(), 40), _PLAIN_WORDS.match(text, link.end())
    if not plain or link["verb"] == " to":
        return link["verb"] == " to" and bool(re.search(r"(?:changed|set) \w+ \w+\Z", lead))
    if "\n" in link[0] and (heading := re.fullmatch(r"[\s#*]*([A-Z]\w+(?: \w+){0,2})", lead)):
        return not any(map(is_talk, heading[1].split()))
    rare = list(map(rarity, three := plain[0].split()))
    is_rare = link[0][0] in "'’" or (sum(rare) > 2 and any(map(is_word, three)))
    return len(three) == 3 and min(rare) >= 0 and is_rare


def phrase_at(text: str, start: int) -> Iterator[Span]:
    """What stands where a password is announced, unless it only talks of it: "expired", "Access is denied"."""
    if is_quoted(text, start):
        yield from value_at(text, start)
        return
    phrase, first = _PHRASE.match(text, start), word_at(text, start).rstrip("!?]")
    words = phrase[0].rstrip(".:)").split(" ") if phrase else []
    if not words or is_code(first) or says_nothing(" ".join(words)):
        return
    if not re.fullmatch(r"[^\W\d_]+(?:['’]\w+)?", first):
        is_number = re.fullmatch(r"\d[\d.]{3,}", first) and len(words) == 1
        if not (
            is_number
            or could_be_password(first)
            or (first.count("-") > 1 and first[0].isalpha())
            or re.fullmatch(r"\w+@[\w.-]+", first)
        ):
            return
        yield from value_at(text, start)
        words[1:] = takewhile(lambda word: word.isalpha() and not is_talk(word), words[1:])
        if len(words) == 1:
            return
    elif _is_a_message(
        [word.strip("!?*'\"]") for word in words if word.strip("!?*'\"]").isalpha()] or ["it"]
    ):
        return
    yield start, start + len(" ".join(words))


def is_code(word: str, lead: str = "") -> bool:
    return bool(_CODE.fullmatch(word) or (word.isdigit() and len(word) < 6 and _TROUBLE.search(lead)))


def _is_a_message(words: list[str]) -> bool:
    talk, rare = list(map(is_talk, words)), sum(max(rarity(word), 0) for word in words if word.islower())
    is_phrase = len(words) > 2 or (rare > 1 and words[0].lower() not in words_in("grammar"))
    if rare > 2 or (is_phrase and not any(talk[1:])):
        return False
    return talk[0] or (words[0][0].isupper() and any(talk) and rare < 2)
