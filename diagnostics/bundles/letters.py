"""Takes the machine messages, codes and versions out of a mail or a ticket. What people wrote stays at home."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from string import punctuation

from diagnostics.bundles.chats import exported_messages, is_a_persons_name, speaker_alone, spoken
from diagnostics.inputs.parts import ATTRIBUTES
from diagnostics.profiles.knowledge import knowledge_base
from diagnostics.redaction.search import Literals
from diagnostics.redaction.vocabulary import (
    WORD,
    is_harmless,
    is_technical,
    is_technical_phrase,
    is_word,
    words_in,
)
from knowledge.signatures.translations import in_english

NOTICE = "[Only the machine messages, codes and versions of this message are here.]"
GAP = "[…]"

_HEADER = re.compile(
    r"(?i)\*{0,2}(?:from|to|cc|bcc|sent|reply-to|importance|attachments|von|an|gesendet|de|à|envoyé|para|enviado"
    r"|van|aan|verzonden|от|кому|差出人|宛先|送信日時|发件人|收件人) ?[:：]"
)
_SUBJECT = re.compile(
    r"(?i)\*{0,2}(?:subject|betreff|objet|asunto|assunto|oggetto|onderwerp|тема|件名|主题) ?[:：]"
)
_GREETING = re.compile(
    r"(?i)(?:hi|hello(?!,? (?:world|from))|hey|dear|good (?:morning|afternoon|evening)|hallo|guten \w+|liebe\w?"
    r"|sehr geehrte\w*|moin|bonjour|salut|hola|buen[oa]s \w+|estimad\w+|olá|prezad\w+|ciao|buongiorno|gentile"
    r"|beste|hej|cześć|dzień dobry|здравствуйте|добрый \w+|привет|merhaba)\b.{0,60}$"
    r"|.{0,30}(?:様|各位|您好|你好|안녕하세요)|お世話に"
)
_SIGN_OFF = re.compile(
    r"(?i)(?:(?:(?:kind|best|warm|many|with) )?(?:regards|thanks|wishes)(?: in advance| again| a lot)?|thank you"
    r"|cheers|best|br|(?:yours )?sincerely|.{0,24}(?:grüßen?|grüssen?|gruß)|mfg|(?:bien )?cordialement"
    r"|(?:un )?saludos?|atentamente|atenciosamente|(?:cordiali )?saluti|.{0,20}groet(?:en)?|.{0,16}hälsningar"
    r"|pozdrawiam|с уважением|спасибо|--)[,.! ]*$|よろしく|谢谢|감사합니다"
)
_PERSONAL = re.compile(
    r"(?i)(?<![\w/\\.$=-])(?:(?-i:I)(?= [a-z]|['’])|we|my|our|ours|me|(?-i:us)|he|she|his|her|him|hi|thanks|sorry"
    r"|(?:can|could|would) you|ich|wir|uns|mein\w*|unser\w*|je|nous|notre|мы|нас)(?![\w/\\:=-]|\.\w)"
)
_CHAT = re.compile(
    r"(?i)\b(?:says|said|asked|thinks?|seems|looks like|maybe|anyone|someone|yesterday|morning|afternoon|tonight|week"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?!, )|attached|colleagues?|urgent|deadline)\b"
)
_OUTPUT = re.compile(
    r"""\[?\d{1,4}[/.-]\d\d?\S*[ T,\t]+\d\d?:\d\d | \d{3}\ \(\d | \.\.\.$ | (?:PS\ )?[A-Z]:\\
    | (?:\S+\ )?[$\#]\ \w | at\ \S+\( | [+\w.]+\ *=[^=] | [<{+]\W?\w | -{3}
    | [\w.()\[\] -]{1,40}:(?:\s|$) | .*\S(?:\t|\ {3})\s*\S""",
    re.VERBOSE,
)
_TROUBLE = re.compile(
    r"(?i)error|exception|failed|failure|denied|refused|unable|cannot|could not|invalid|timed out|not found|fatal|abort"
    r"|exceeded|must be|no such|does not|is not|was not|warning|unavailable|unreachable|expired|rejected"
    r"|insufficient|out of memory|not enough|is full|terminated|timeout|already (?:in use|exists|reached)"
    r"|fehler|verweigert|erreur|ошибка"
)
_CODE = re.compile(
    r"0x[\dA-Fa-f]{4,}|-\d{9,10}\b|\b\d+(?:\.\d+){2,3}\b|\b[A-Z]{2,}(?:_[A-Z]+)+\b|\b\w+Exception\b|AADSTS\d+"
    r"|\w\.dll\b|\bKB\d{6,7}\b"
)
# A setting, a cmdlet or a release in the middle of a sentence.
_TYPED = re.compile(
    r"\b\w{1,60}(?:_|[a-z][A-Z])\w{1,60} ?= ?\w+(?::\w+)?(?![\w@\\/-]|\.\w)"
    r"|\b[A-Z][a-z]+-[A-Z][A-Za-z]+(?: -[A-Z]\w+)+|\b(?:[A-Z]\w+ ){1,2}20\d\d (?:R|CU)\d\d?\b"
)
_NUMBER = re.compile(r"\(?[-#vR]?\d[\w.,-]*\)?[,;.]?")
_GROUPS = re.compile(r"[(+]{0,2}[\d-]+\)? \(?[\d-]+[),;.]*")
_QUOTED = re.compile(r"""["“„«「`][^"“”»」`]{8,600}["”“»」`]|(?<!\w)['‘][^'’]{8,600}['’](?!\w)""")
_QUOTE_MARKS = re.compile(r"^ ?(?:> ?)+")
_FIELD = re.compile(r"[A-Z][a-z]+(?: [a-z]+){0,3}: ")
_WORDS = re.compile(r"[a-z]+(?: [a-z]+)+|[A-Z][a-z]+(?:,? [A-Z][a-z]+)+")
_LEAD_IN = re.compile(r"(?: [a-z]+){2} (?:The|An) \w")
_STATEMENT = re.compile(r"(?:[^.!?。]|[.!?](?!\s|$))+[.!?。]?")


def is_letter(name: str, text: str) -> bool:
    lines = [plain for line in text.splitlines() if (plain := _QUOTE_MARKS.sub("", line).strip())]
    prose = [line for line in lines if not _OUTPUT.match(line)]
    personal = sum(bool(_PERSONAL.search(line)) or (len(lines) > 3 and _is_everyday(line)) for line in prose)
    return (
        name.lower().endswith((".eml", ".msg", f"/{ATTRIBUTES}"))  # tooltips may quote a mail
        or any(
            (_SUBJECT.match(line) and not re.search(r"\bCN=|:\s*$", line)) or _GREETING.match(line)
            for line in lines[:10]
        )
        or any(_SIGN_OFF.match(line) and line != "--" for line in lines[-15:])
        or personal > len(lines) / 5
        or _is_a_chat(lines)
        or _is_an_export(text)
    )


def _is_a_chat(lines: list[str]) -> bool:
    turns = list(filter(None, map(spoken, lines)))
    if len(turns) <= len(lines) / 3:
        turns = [(name, below) for line, below in pairwise(lines) if (name := speaker_alone(line))]
    people = [name for name, _ in turns if is_a_persons_name(name)]
    is_an_exchange = len(people) > 3 and len(set(people)) > 1
    return is_an_exchange or (len(turns) > 1 and any(_is_conversation(said) for _, said in turns))


def _is_an_export(text: str) -> bool:
    """Slack and Teams say what theirs is. Other JSON is judged by how its texts read."""
    messages = exported_messages(text)
    is_declared = messages and re.search(r'"(?:type|messageType)"\s*:\s*"message"', text)
    return bool(is_declared) or sum(_is_conversation(one) or _is_everyday(one) for one in messages) > 1


def _is_conversation(said: str) -> bool:
    return bool(_PERSONAL.search(said)) or said.endswith("?")


def _is_everyday(line: str) -> bool:
    """A sentence with words that machines seldom use."""
    words = re.findall(r"(?<= )[a-z]+\b", line)
    rare = sum(one in words_in("name-parts") or (is_word(one) and not is_technical(one)) for one in words)
    return bool(_CHAT.search(line) or rare > (len(words) < 7)) and not _TROUBLE.search(line)


def machine_parts(text: str) -> str:
    kept, is_prose, is_signature, said = [NOTICE], False, False, set()
    for raw in ("\n\n".join(exported_messages(text)) or text).splitlines():
        line = _QUOTE_MARKS.sub("", raw).rstrip()
        if speaker := spoken(line):
            line, is_prose, is_signature = speaker[1], False, False
        plain = line.strip()
        if not plain or speaker_alone(plain) or _HEADER.match(plain) or _SIGN_OFF.match(plain):
            is_signature = bool(_SIGN_OFF.match(plain)) or (is_signature and not plain)
            is_prose = False
            kept += [""] * bool(kept[-1])
            continue
        goes_on = is_prose and plain[0].islower()
        is_own = is_signature and not (_TROUBLE.search(plain) or _CODE.search(plain))
        is_signature = is_own
        is_prose = is_own or goes_on or bool(speaker and plain[0].islower()) or not _is_output(plain)
        line = "" if is_own else f" {GAP} ".join(_once(_SUBJECT.sub("", plain))) if is_prose else line
        if line and not (raw.startswith(">") and line in said):
            said.add(line)
            kept.append(line)
        is_prose = is_prose and not plain.endswith((":", "."))
    return "\n".join(kept).rstrip() + "\n"


def _is_output(line: str) -> bool:
    if _SUBJECT.match(line) or _GREETING.match(line):
        return False
    if _PERSONAL.search(line):
        return bool(re.match(r"\[?\d|ERROR|WARNING", line) and _OUTPUT.match(line))
    words = [word for word in WORD.findall(line) if word.isalpha()]
    strange = sum(not (word.istitle() or word.isupper() or is_harmless(word)) for word in words)
    if (field := _FIELD.match(line)) and _is_only_words(line[field.end() :]):
        return False
    if _OUTPUT.match(line):
        return strange < 3 or strange < len(words) / 3
    if _CHAT.search(line) or _LEAD_IN.search(line):
        return False
    if not line.isascii() and len(line) > 8 and words and all(map(is_technical, words)):
        return True  # a message in another language
    if _anchors_in(line) or (_TROUBLE.search(line) and line.isascii()):
        return strange < 3
    is_whole = not (line[0].islower() and len(words) > 4) and line[-1] not in "?:"
    is_technical_line = not strange and sum(map(is_technical, words)) > max(len(words) * 0.7, 2)
    return is_whole and is_technical_line and not (_is_only_words(line) or _is_everyday(line))


def _is_only_words(text: str) -> bool:
    """A passphrase or a name has no sentence's capital, no code and no trouble in it."""
    return bool(_WORDS.fullmatch(text.strip(punctuation + " “”„«»‘’"))) and not (
        _TROUBLE.search(text) or _anchors_in(text)
    )


def _once(line: str) -> list[str]:
    """Without those that another holds."""
    found = list(dict.fromkeys(_fragments(line)))
    return [one for one in found if not any(one in other and one != other for other in found[:100])]


def _fragments(line: str) -> Iterator[str]:
    for index, piece in enumerate(re.split(f"({_QUOTED.pattern})", line)):
        words = WORD.findall(piece)
        is_message = index % 2 and not (_PERSONAL.search(piece) or _is_only_words(piece))
        if is_message and sum(map(is_harmless, words)) > len(words) / 2:
            yield piece
            continue
        yield from (found[0] for found in _TYPED.finditer(piece) if is_technical_phrase(found[0]))
        for run in (run for statement in _STATEMENT.findall(piece) for run in _runs(statement)):
            yield from [" ".join(run)] if _is_a_message(run) else _codes(run)


def _is_a_message(run: list[str]) -> bool:
    whole = " ".join(run)
    translated = sum(
        len(word) > 4 and word.lower() in words_in("other-languages") for word in WORD.findall(whole)
    )
    return (
        _anchors_in(whole)
        or translated > 1
        or bool(_TROUBLE.search(whole) and len(run) > 1 and whole.isascii())
    )


def _runs(statement: str) -> Iterator[list[str]]:
    """The stretches between the words that no machine would write."""
    run: list[str] = []
    for word in (*statement.split(), "we"):
        plain = word.strip(",;:.!?()")
        if (
            _PERSONAL.match(f"{plain} a")
            or _CHAT.fullmatch(plain)
            or (plain.isalpha() and plain.islower() and not is_harmless(plain))
        ):
            while run and _is_filler(run[0]):
                del run[0]
            yield run
            run = []
        elif run and word in ("The", "An", "A") and not _TROUBLE.search(" ".join(run)):
            yield run  # it only leads up to a message
            run = [word]
        else:
            run.append(word)


def _is_filler(word: str) -> bool:
    return word in words_in("grammar") and not _TROUBLE.search(word)


def _codes(run: list[str]) -> Iterator[str]:
    """Each number with the few words that say what it is."""
    wanted: set[int] = set()
    for at, word in enumerate(run):
        # One group of a telephone or card number would no longer be known for a part of it.
        is_group = any(_GROUPS.fullmatch(" ".join(run[one : one + 2])) for one in (max(at - 1, 0), at))
        if _CODE.search(word) or (_NUMBER.fullmatch(word) and not is_group):
            start = at
            while start > max(at - 3, 0) and _can_explain(run[start - 1]):
                start -= 1
            while start < at and _is_filler(run[start].lower()):
                start += 1
            # Without its label, a telephone or house number could no longer be told from any other.
            is_explained = any(len(one) > 1 and is_technical(one.strip("(:,")) for one in run[start:at])
            wanted.update(range(start, at + 1) if is_explained or _CODE.search(word) else ())
    for at in sorted(wanted):
        if at - 1 not in wanted:
            end = next(after for after in range(at, len(run) + 1) if after not in wanted)
            yield " ".join(run[at:end])


def _can_explain(word: str) -> bool:
    return not _NUMBER.fullmatch(word) and all(map(is_harmless, WORD.findall(word) or ["??"]))


def _anchors_in(text: str) -> bool:
    return bool(_anchors().find(in_english(text).lower()))


@cache
def _anchors() -> Literals:
    """The messages that the knowledge base knows."""
    signatures = (
        one for entry in knowledge_base().entries.values() for one in entry.signatures if not one.weak
    )
    return Literals({anchor.lower() for one in signatures for anchor in one.anchors}, longest=True)
