"""Long numbers. One may be a PIN, a telephone or an account, so it stays only as a known kind of number."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from diagnostics.redaction.search import Span, line_before
from diagnostics.redaction.vocabulary import ANY_OF, is_harmless, phrases_in

# These read a line's shape, in which every digit is a zero.
_GROUPS = r"(?:\(\+?0{1,5}\)[ .-]?|0{1,12}(?:[ ./-]| [/-] ))"
_IN_GROUPS = re.compile(
    rf"(?<![\w.:/#+-])(?:\+ ?{_GROUPS}{{0,6}}0{{2,14}}|{_GROUPS}{{1,5}}0{{2,8}})(?![\w/]|[.:,-]0)"
)
_NO_PHONE = re.compile(
    r"(?:00?[./]00?[./]00(?:00)?|00?-00?-00(?:00)?) .*|0000[./-]00?[./-]00?(?: .*)?|\+?0+\.0+|\(0+\) 0+(?:\.0+)?"
)
# Not a piece of a path, a version, an id or a GUID, and no process in brackets.
_LONG = re.compile(
    r"(?<![\w#/\\(\[-])(?<!\w\.)(?:0{4,}+(?:-0{5,}+)(?:-0{4,}+)++|0{8}[A-Z]|0{6,}+)(?![\w/\\]|[.-]\w)"
)
_AFTER_A_LABEL = re.compile(r"\b([^\W0]{3,30})(?::| is) (0{4,5})(?![\w/]|[.:,-]0| \w)")
_QUANTITY = f"(?:{'|'.join(phrases_in('quantities'))}|{ANY_OF['quantities']})"
_MEASURED = re.compile(
    rf"(?i)(?:(?:(?<![a-z'])|(?-i:(?<=[a-z])(?=[A-Z]))){_QUANTITY}\w*+"
    r"(?:\W++(?:id|code|number|no|of|to|is|was|with|[a-z]+ed))*\W*|[=<>*+?] *|\w\([^()]*|\": )\Z"
)
_MEASURES = re.compile(
    rf"(?i)[ -]+(?:\w+ |(?-i:[A-Z][a-z]+)+)?{_QUANTITY}| (?:of|out of) 0| [a-z]+[^\Wisau]s\b"
)
_FIGURES = re.compile(r"(?<![0.])0[0.:/e+-]*+(?:[\t ,;]++-?0[0.:/e+-]*+){2,}")  # a row of three or more
# Where a number is written without its country, the first tries are those with a leading 0.
_REGIONS = ("GB", "DE", "FR", "JP", "IN", "AU", "NL", "CH", "SE", "IT", "KR", "CN", "BR")


def numbers_in(shape: str) -> Iterator[Span]:
    """Each goes only if `is_private` says so of its real digits."""
    for found in _IN_GROUPS.finditer(shape):
        if 5 < found[0].count("0") < 20 and not _NO_PHONE.fullmatch(found[0]):
            yield found.span()
    for found in _AFTER_A_LABEL.finditer(shape):  # a label that nobody knows may be a PIN's
        before = line_before(shape, found.start(2), 30)
        if not (is_harmless(found[1]) or re.search(_QUANTITY, before, re.IGNORECASE)):
            yield found.span(2)
    for found in _LONG.finditer(shape) if "00000" in shape else ():
        before = line_before(shape, found.start(), 50)
        is_row_id = len(found[0]) < 10 and not before.strip(' "')
        is_in_a_row = any(
            one.start() <= found.start() < one.end()
            for one in _FIGURES.finditer(shape, max(found.start() - 60, 0), found.end() + 60)
        )
        if not (is_row_id or is_in_a_row or _MEASURED.search(before) or _MEASURES.match(shape, found.end())):
            yield found.span()


def is_private(number: str) -> bool:
    if (number := number.rstrip(ascii_uppercase)).isdigit():  # an identity card's ends in a check letter
        is_time = re.fullmatch(r"1[4-9]\d{8}(?:\d{3})?|20[0-3]\d[01]\d[0-3]\d(?:\d{4}|\d{6})?", number)
        value = int(number[:40])
        is_code = value >> 24 in (0x7F, 0x80, 0xC0, 0xE0, 0xFF) and len(number) == 10
        is_round = value % 1024 == 0 or value % 10_000 == 0
        return not (is_time or is_code or is_round)
    return bool(re.fullmatch(ANY_OF["private-numbers"], number)) or _is_phone(number)


def _is_phone(text: str) -> bool:
    import phonenumbers  # most logs have nothing like one

    digits = re.sub(r"\D", "", text)
    if "+" in text or re.match(r"00[1-9]\d?[ -]\d", text):
        return len(digits) > 8 and phonenumbers.is_possible_number_string(text, "DE")
    if re.fullmatch(r"(?:1 )?[1-9]\d\d \d{3}[ -]\d{4}", text):
        return phonenumbers.is_valid_number(phonenumbers.parse(text, "US"))
    is_national = re.match(r"\(?0[1-9]", text) and 8 < len(digits) < 14 and not re.search(r"\d\.\d{3}", text)
    return bool(is_national) and any(phonenumbers.is_possible_number_string(text, one) for one in _REGIONS)
