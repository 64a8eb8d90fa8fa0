"""Takes the secrets out of texts. A long one is searched in a first pass, and cut in a second."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence

from diagnostics.core.errors import MedicError
from diagnostics.redaction.search import Span, folded, merged, overlaps, spliced
from diagnostics.redaction.secrets.finder import Read, SecretFinder
from diagnostics.redaction.secrets.known import KnownSecrets
from diagnostics.redaction.secrets.views import View, unbroken
from diagnostics.redaction.windows import Window

MOST_PLACES = 10_000_000  # of secrets, which are kept from the first pass for the second
CUT = "\0"  # stands where a secret was. No window holds one.


class StreamSecrets:
    def __init__(self) -> None:
        self.known = KnownSecrets()
        self._spotted: dict[int, array[int]] = {}  # the starts and ends of secrets, by the hash of a window
        self._places = 0

    def learn(self, windows: Iterable[Window]) -> Iterator[Read]:
        finder = SecretFinder()
        for window in windows:
            read = finder.read(window)
            text, spans = read.text, read.spans
            for (start, end), secret in read.secrets.items():
                if window.first <= start < window.last:
                    self.known.learn(secret)
                    self.known.learn(text[start:end])
            self._spotted.setdefault(hash(text), array("I")).extend(at for span in spans for at in span)
            self._places += len(spans)
            if self._places > MOST_PLACES:
                raise MedicError(f"The files hold secrets in more than {MOST_PLACES:,} places. Attach less.")
            yield read

    def cut_out(self, windows: Iterable[Window]) -> Iterator[str]:
        """Each window's own stretch."""
        finder, ahead = SecretFinder(), 0
        for window in windows:
            if (spotted := self._spotted.get(hash(window.text))) is None:
                spans = finder.read(window).spans
            else:
                spans = list(zip(spotted[::2], spotted[1::2], strict=True))
            text, ahead = _cut_out(window, merged((*spans, *self._repeats(window.text))), ahead)
            yield text

    def _repeats(self, text: str) -> Iterator[Span]:
        whole = View(text)
        for view in (whole, unbroken(whole)) if self.known else ():
            yield from (view.origin(*span) for span in self.known.find(view.lowered))


def _cut_out(window: Window, secrets: list[Span], ahead: int) -> tuple[str, int]:
    """The window's own stretch. `ahead` is how far a secret reaches from one window into the next."""
    text, first, last = window
    first += ahead
    own = [(start, end) for start, end in secrets if start < last and end > first]
    reach = max(last, first, *(end for _, end in own[-1:]))
    changes = ((max(start - first, 0), end - first, CUT * (start >= first)) for start, end in own)
    return spliced(text[first:reach], changes), reach - last


def without_secrets(texts: Sequence[str], mask: str) -> list[str]:
    known, results = KnownSecrets(), list(texts)
    plain = [re.sub(r"\r++\n", "\n", text) for text in texts]
    spotted = [_spot(text, mask, known) for text in plain]
    for number, found in enumerate(spotted):
        text, spans = plain[number], found
        while spans := merged((*spans, *_unmasked(known.find(folded(text)), text, mask))):
            results[number] = text = spliced(text, ((*span, mask) for span in spans))
            spans = _spot(text, mask, known)
    return results


def _spot(text: str, mask: str, known: KnownSecrets) -> list[Span]:
    found = SecretFinder().read(Window(text, 0, len(text))).secrets
    spans = _unmasked(list(found), text, mask)
    for span in spans:
        known.learn(found[span])
    return spans


def _unmasked(spans: list[Span], text: str, mask: str) -> list[Span]:
    masks = [match.span() for match in re.finditer(re.escape(mask), text)]
    return [span for span in spans if not overlaps(masks, *span)]
