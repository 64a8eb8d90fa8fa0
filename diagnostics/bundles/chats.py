"""Tells who speaks in a chat, or in a ticket's list of comments."""

import json
import re
from contextlib import suppress

from diagnostics.redaction.vocabulary import WORD, is_technical_phrase, is_word, words_in

_NAME = r"[A-ZÀ-Þ][a-zß-ž'-]+"
# As chat programs export a message. One name is enough beside a time that has no seconds, as a log's has.
_BEFORE = re.compile(
    rf"\[?[\d/.,: -]{{4,22}}(?: [AP]M)?(?:\]| -)? (?:((?:{_NAME},? ){{1,2}}{_NAME}):|<([\w|-]{{2,20}})>) "
    r"|\[?(?:[\d/.-]{4,10},? )?\d\d?:\d\d(?: [AP]M)?\]? (?P<alone>[^\W\d_][^\W\d]{1,20}(?:\.[^\W\d]{1,20})?): "
)
# As a chat is copied from the screen, or a ticket is printed: they stand on a line above the message.
_WHEN = r"\[?(?:[A-Z][a-z]+day,? (?:at )?|[\d/.-]{3,10},? )?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?\]?"
_WHO = r"((?:[A-Z][\w'-]+,? ){1,2}[A-Z][\w'-]+)(?: \([\w ]+\))?"
_ABOVE = re.compile(rf"{_WHEN} +(?:- )?{_WHO}|{_WHO}[ ,\t—-]+{_WHEN}")
_AUTHOR_IN_JSON = re.compile(r'"(?:from|user|author|sender)"\s*:')
_TEXT_IN_JSON = re.compile(r'"(?:text|body|content|summary|description)"\s*:\s*("(?:[^"\\\n]|\\.)*+")')


def spoken(line: str) -> tuple[str, str] | None:
    """Who, and what."""
    found = _BEFORE.match(line)
    if not found or (found["alone"] and is_technical_phrase(found["alone"])):
        return None
    return found[found.lastindex or 0], line[found.end() :]


def speaker_alone(line: str) -> str | None:
    """As opposed to "[10:02] Starting Solver"."""
    name = (found[1] or found[2]) if (found := _ABOVE.fullmatch(line)) else ""
    return None if is_technical_phrase(name) else name


def is_a_persons_name(name: str) -> bool:
    """As opposed to "Reading Cartesian Mesh"."""
    return all(word.lower() in words_in("also-names") or not is_word(word) for word in WORD.findall(name))


def exported_messages(text: str) -> list[str]:
    """Of a chat or a ticket that was exported as JSON. Masking may have left it invalid as a whole."""
    if not (text.lstrip()[:1] in "[{" and _AUTHOR_IN_JSON.search(text)):
        return []
    messages = []
    for found in _TEXT_IN_JSON.finditer(text):
        with suppress(ValueError):
            # An emoji may be cut in two.
            messages.append(json.loads(found[1]).encode(errors="replace").decode())
    return messages
