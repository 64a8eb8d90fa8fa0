"""Goes through a line word by word, for those that are not harmless where they stand."""

import re
from collections.abc import Iterator
from typing import Literal

from diagnostics.redaction.vocabulary import (
    ANY_OF,
    WORD,
    is_harmless,
    is_number,
    is_part_of_names,
    is_word,
    words_in,
)

# The line is a shape, in which every digit is a zero. So a word with digits is judged later, as a "word" or "code".
Doubt = Literal["unknown", "word", "code"]

_SAYS_CHECKSUM = re.compile(rf"(?i){ANY_OF['before-a-checksum']}")
_SAYS_CODE = re.compile(rf"(?i)(?:{ANY_OF['before-a-code']}) ?\Z")
_SAYS_NAME = re.compile(rf"(?i)\b(?:{ANY_OF['before-a-name']}) \Z")
_SAYS_USER = re.compile(r"(?i)\b(?:user|account|owner) \Z")
_SAYS_HOST = re.compile(rf"(?i)\b(?:{ANY_OF['before-a-host']}) \Z")
_SAYS_PERSON = re.compile(rf"(?i)\b(?:{ANY_OF['before-a-person']})\W{{1,3}}\Z")
_SPEAKS = re.compile(rf"['’]s\b| (?:{ANY_OF['after-a-person']})\b")
_HOLDS_USERS = re.compile(rf"(?i)[\\/](?:{ANY_OF['folders-of-users']})[\\/]{{1,2}}\Z")
_ENDS_A_HOST = re.compile(r"\s*$|[.,;:)](?!\w)| (?:\(|(?:is|was|has|and|but|with|at|since|\w+ed)\b)")
_AFTER_A_WORD = re.compile(r"\b(?:[a-z]+|Give|Tell|Ring|Call|Phone|Mail|Email|Contact|Let|From|If|When) \Z")


def doubtful_words(line: str, start: int, end: int) -> Iterator[tuple[int, int, Doubt]]:
    for match in WORD.finditer(line, start, end):
        word, (first, last) = match[0], match.span()
        if word[0] in "nrt" and line[first - 1 : first] == "\\" and len(word) > 3 and is_harmless(word[1:]):
            continue  # after an escaped line end
        before, after = line[max(first - 80, 0) : first], line[last : last + 20]
        in_code = after.startswith(("(", "=", " =", "::")) or before.endswith((" -", "--", "::", "$", "$("))
        if "0" in word:
            if not (is_number(word) or _is_labelled_code(before, word, after)):
                yield first, last, "code" if in_code else "word"
        elif _is_used_as_a_name(before[-20:], word, after) or not (
            is_harmless(word, in_code) or _is_in_a_sentence(before[-12:], word, after)
        ):
            yield first, last, "unknown"


def is_in_a_users_folder(before: str, after: str) -> bool:
    """For /scratch/mark, but not /scratch/mark.txt."""
    return bool(_HOLDS_USERS.search(before[-14:])) and not re.match(r"\.\w", after)


def _is_labelled_code(before: str, word: str, after: str) -> bool:
    if re.fullmatch(r"(?i)[0a-f]{20,128}", word):
        return bool(_SAYS_CHECKSUM.search(before))
    if re.fullmatch(r"R00?|(?:MPI|CUDA|TLS)-00?", word):  # a release, as in R13.1.1, 2024 R1 or MPI-4.1.5
        return after.startswith(".0") or before.endswith("0000 ")
    return bool(re.fullmatch(r"[A-Z]{1,8}[-_]?0{3,8}|[0A-F]{4,7}", word) and _SAYS_CODE.search(before[-12:]))


def _is_used_as_a_name(before: str, word: str, after: str) -> bool:
    """For a technical word that is a name too: "on master", "ask Mark" or /data/patient_scans/."""
    if before.endswith(("/", "\\")):
        is_seldom = not words_in("name-parts").isdisjoint(word.lower().split("_"))
        is_person = word.lower() in words_in("also-names") and is_in_a_users_folder(before, after)
        return is_person or (is_seldom and after.startswith(("/", "\\")))
    if word.lower() in words_in("also-names") and _is_a_person(before, word, after):
        return True
    return is_part_of_names(word) and bool(_SAYS_HOST.search(before) and _ENDS_A_HOST.match(after))


def _is_a_person(before: str, word: str, after: str) -> bool:
    if not word.istitle():
        is_a_word = re.match("(?i)key|call|root|read|will|may|means|pool", word)
        return bool(_SAYS_USER.search(before)) and not is_a_word
    preceding, following = re.search(r"(\w+), \Z", before), re.match(r",? (?:[A-Z]\.? )?([^\W\d_]+)", after)
    titles = [one[1] for one in (preceding, following) if one and one[1][0].isupper()]
    if any(one.lower() in words_in("also-names") or not is_harmless(one) for one in titles):
        return True
    is_alone = following[1] in words_in("grammar") if following else after[:1] in ".,?"
    return bool(
        (is_alone and _AFTER_A_WORD.search(before)) or _SAYS_PERSON.search(before) or _SPEAKS.match(after)
    )


def _is_in_a_sentence(before: str, word: str, after: str) -> bool:
    """An ordinary word that stands alone, in a list, in a path or with a capital is somebody's name for something."""
    is_in_a_path = before[-1:] not in " \t\"'(“" or re.match(r"[\\/@]|[.:]\w", after)
    if is_in_a_path or not is_word(word.removesuffix("'s")):
        return False
    if word.istitle():
        return bool(re.search(r"(?:^|[.!?:\]\"]|[:.,]0+) *\Z", before) and re.match(r",? [a-z]", after))
    letters = "[A-Za-z]" if word.islower() else "[A-Z]{2}" if word.isupper() else "(?!)"
    can_start_one = re.search("(?i)(?:s|ed|ing|ly)$", word) and re.match(f" {letters}", after)
    return bool(can_start_one or re.search(rf"{letters} \Z", before)) and not _SAYS_NAME.search(before)
