"""Secrets that stand after a label: in settings, JSON, XML, connection strings and options."""

import re
from collections.abc import Iterator

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction.search import Span, line_before
from diagnostics.redaction.secrets.labels import FOREIGN, RANDOM, STEMS, Meaning, is_harmless, meaning_of
from diagnostics.redaction.secrets.places import RULES
from diagnostics.redaction.secrets.sentences import in_a_sentence, is_code, phrase_at
from diagnostics.redaction.secrets.tables import role_of
from diagnostics.redaction.secrets.values import (
    Reach,
    could_be_password,
    is_quoted,
    says_nothing,
    value_at,
    word_at,
)
from diagnostics.redaction.vocabulary import is_word

_LABEL_START = lazy_pattern(r"[\w.-]{0,60}")  # backwards
_SEVERAL_WORDS = lazy_pattern(
    r"(?i)\b(?:(?:(?:api|access|secret|licen[cs]e|product|storage|account|wi-?fi|wlan|recovery|security) ){1,2}[\w-]+"
    rf"|p/w|{'|'.join(one for one in FOREIGN.split('|') if ' ' in one)})\Z"
)
_STARTS_LINE = lazy_pattern(r"[\s>#*+-]*(?:(?:set|export|setx|setenv)\s+|\$env:)?", re.IGNORECASE)
_ASSIGNS = lazy_pattern(r"""(\\?["'\]]{0,2}|\*\*)[ \t]{0,60}(:=|=>|==?|:(?!:)|：)(?:\*\* )?[ \t]{0,60}""")
_PAIRED = lazy_pattern(
    r"""["']{0,2}\s{0,9}(?::\s{0,9}\{|,)?\s{0,60}(?:"?[\w:]{1,20}"?(?:=|: ?)"[^"\n]{0,80}",?\s{0,60}){0,3}"""
    r"""["']{0,2}-?(?:default)?value["']{0,2}(?:\s{0,20}[=:]\s{0,9}|(?<=-value) )"""
    r"""|["']? -propertyvalue |["']?(?: /t reg_\w{2,9})? /d """
    r"""|[ \t]{1,60}REG_[A-Z_]{2,12}[ \t]{1,60}|\(\s?(?=["'][^"'\n]{1,200}["']\))""",
    re.IGNORECASE,
)
_NEXT_IN_A_LIST = lazy_pattern(r"""["']\s?,\s{0,40}(?=["'][^"'\n]{1,200}["']\s?(?!:))""")
_VALUE_BEFORE = lazy_pattern(r"""value"?(?:=|: ?)"([^"]+)",?\s+"?(?:key|name)"?(?:=|: ?)"$""", re.IGNORECASE)
_ELEMENT = lazy_pattern(
    r"""(?:</\w{1,20}>\s{0,80}<value|["']?(?:\s(?:"[^"<\n]{0,200}"|'[^'<\n]{0,200}'|[^<>\n"']{1,200}+){0,20}+)?"""
    r"""(?:>\s{0,80}<value)?)(?<!/)>\s{0,80}"""
    r"(?:<!\[CDATA\[(.{1,4000}?)\]\]>|([^<\s][^<]{0,4000}+)(?=</))",
    re.IGNORECASE,
)
_LIST = lazy_pattern(r"""\[\s{0,60}["']([^\]]{1,4000})["']\s{0,60}\]""")
_BLOCK = lazy_pattern(r"[|>][-+]?\n([ \t]{1,60})(\S.{0,4000}(?:\n\1.{1,4000}){0,100})")
_BELOW = lazy_pattern(r"\n{1,3}[ \t>]{0,60}(?=\S{1,300}(?: [^\s:=]{1,40}){0,11}[ \t]*$)", re.MULTILINE)
_NEXT_CELL = lazy_pattern(r"(?:[ ]{0,40}[\t|][ \t]{0,40}| {2,80})(?=[^\t|\n]{1,200}[\t| ]*$)", re.MULTILINE)
_GAP = lazy_pattern(r"[\"']?[ \t]{1,80}|[ \t]?\n[ \t>]{0,20}")
_LONG_WORD = lazy_pattern(r"[\w+/~-]{16}")
# PowerShell's -Credential takes a variable or an account.
_WHOSE = lazy_pattern(r"""[ :]["']?(?:\$[A-Za-z_][\w:.]{0,60}|[\w.-]{1,60}\\[\w.$-]{1,60})(?![^\s"';)}])""")
_SWITCH = lazy_pattern(r"(?:--?|/)[A-Za-z][A-Za-z-]{0,40}(?:[\s:=]|$)|[(:=]")


# "pass 12" and "key exchange" are let go before any Python runs.
@RULES.on(
    STEMS,
    r"""(?!(?:(?<= pass)|(?<= auth)|(?<= key)) (?!is |was |for |in |we )(?:\d{1,6}|[a-z]{1,12})[\s,.])"""
    r"""[\w-]{0,40}+(?:(?<=passwo) rd|(?<=passw) ord|(?<=passwor) d)?(?=[\s:="'’>\]<(\\*：|])""",
)
def _labelled(match: re.Match[str]) -> Iterator[Span]:
    text, start, end = match.string, match.start(), match.end()
    letters = _LABEL_START.match(text[max(start - 60, 0) : start][::-1])
    start -= letters.end() if letters else 0
    if several := _SEVERAL_WORDS.search(text, max(start - 30, 0), end):
        start = min(start, several.start())
    key, meaning = meaning_of(text[start:end])
    if not meaning or (meaning == "key" and not _LONG_WORD.search(text, end, end + 400)):
        return
    if key == "credential" and _WHOSE.match(text, end):
        return
    lead = line_before(text, start)
    for first, last in _announced(text, start, end, lead):
        if meaning != "key" or RANDOM.fullmatch(text, first, last):
            yield first, last
    if earlier := _VALUE_BEFORE.search(lead) if meaning != "key" and lead.endswith('"') else None:
        yield start - len(lead) + earlier.start(1), start - len(lead) + earlier.end(1)


def _announced(text: str, start: int, end: int, lead: str) -> Iterator[Span]:
    key, meaning = meaning_of(label := text[start:end])
    is_option = label[0] == "-" or lead[-2:].lstrip() == "/"
    is_setting = "_" in key or not (label.islower() or label.istitle())  # rather than a word or a heading
    is_setting = is_setting and not label.lower().endswith(("-only", "-based", "-free", "-aware"))
    starts_line = _STARTS_LINE.fullmatch(lead) is not None and not is_option
    if element := _ELEMENT.match(text, end) if "<" in lead else None:
        if not says_nothing(content := element[element.lastindex or 0].rstrip()):
            yield (start := element.start(element.lastindex or 0)), start + len(content)
    elif pair := _PAIRED.match(text, end):
        yield from value_at(text, pair.end(), "word" if re.search(r'[="/-]', pair[0]) else "line")
    elif following := _NEXT_IN_A_LIST.match(text, end):
        is_its_value = is_option or lead.endswith(('("', "('")) or (is_setting and lead == '"')
        yield from value_at(text, following.end()) if is_its_value else ()
    elif assigns := _ASSIGNS.match(text, end):
        is_sure = assigns[2] not in ":：" or bool(assigns[1]) or is_option
        if not is_sure and is_code(word_at(text, assigns.end()), lead):
            return
        reach = _reach(
            text, assigns.end(), lead, (starts_line and meaning == "password") or key.endswith("cookie")
        )
        yield from _assigned(text, assigns.end(), key, meaning, reach, is_sure)
    elif cell := _NEXT_CELL.match(text, end) if meaning == "password" and _is_first_cell(lead) else None:
        rest = text[cell.end() : cell.end() + 200].partition("\n")[0].rstrip("\t| ")
        if not (says_nothing(rest) or "  " in rest or role_of(rest)):
            yield from (
                value_at(text, cell.end())
                if is_quoted(text, cell.end())
                else [(cell.end(), cell.end() + len(rest))]
            )
    elif (gap := _GAP.match(text, end)) and (is_option or (starts_line and is_setting) or "setx" in lead):
        is_apart = len(gap[0].lstrip("\"'")) > 1 and "\n" not in gap[0] and starts_line  # a column of values
        is_sure = is_option or is_apart or "setx" in lead
        if not _SWITCH.match(text, gap.end()) and (is_sure or _is_value(text, gap.end())):
            yield from value_at(text, gap.end(), "line" if is_apart else "word")
        elif not is_sure:
            yield from in_a_sentence(text, end, meaning)
    else:
        yield from in_a_sentence(text, end, meaning)


def _reach(text: str, start: int, lead: str, owns_the_line: bool) -> Reach:
    if lead.endswith(("?", "&", "&amp;")):
        return "query"
    if lead.rstrip().endswith(";") or re.match(r"[^;\n]{1,80}; ?[\w ]{1,30}=", text[start : start + 120]):
        return "line" if owns_the_line and text[start - 2 : start] == ": " else "field"
    return "line" if owns_the_line else "quote" if lead.endswith('"') and text[start - 1] == "=" else "word"


def _assigned(
    text: str, start: int, key: str, meaning: Meaning, reach: Reach, is_sure: bool
) -> Iterator[Span]:
    if several := _LIST.match(text, start) or _BLOCK.match(text, start):
        yield several.span(several.lastindex or 0)
        return
    if below := _BELOW.match(text, start):
        if meaning == "password" and not is_sure:
            yield from phrase_at(text, below.end())
        elif _is_value(text, below.end()):
            yield from value_at(text, below.end())
        return
    word = word_at(text, start)
    if is_harmless(key, meaning, word) or re.match(r":\d{1,5}:[A-Z]", text[start - 1 : start + 8]):
        return
    if reach != "line" and not is_quoted(text, start):
        if meaning == "password" and (not is_sure or text.endswith(" = ", 0, start)):
            yield from phrase_at(text, start)
        if not is_sure and word.isalpha() and (meaning == "password" or is_word(word)):
            return  # "Cannot read the password: Access is denied"
    yield from value_at(text, start, reach)


def _is_value(text: str, start: int) -> bool:
    return is_quoted(text, start) or could_be_password(word_at(text, start))


def _is_first_cell(lead: str) -> bool:
    return re.fullmatch(r"[|\s]{0,9}(?:\w{1,20} ){0,2}", lead) is not None
