"""First reads everything to learn its secrets and names, then rewrites it."""

import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from diagnostics.redaction.names.finder import NameLearner
from diagnostics.redaction.names.known import Kind, Name, Names, TellingNames, kind_of
from diagnostics.redaction.names.labelled import ends_with_a_label
from diagnostics.redaction.pseudonyms import Pseudonyms
from diagnostics.redaction.review import Tally
from diagnostics.redaction.rewriter import Rewriter
from diagnostics.redaction.rules import Rules
from diagnostics.redaction.search import Span, WholeWords, folded, merged, spliced
from diagnostics.redaction.secrets.labels import holds_a_secret
from diagnostics.redaction.secrets.removal import CUT, StreamSecrets
from diagnostics.redaction.secrets.values import MASK
from diagnostics.redaction.secrets.views import View, rejoined
from diagnostics.redaction.windows import Lines

# A field with such a name holds a version or a checksum, which elsewhere might be an address or a key.
TELLING_KEY = re.compile(r"version|build|release|thumbprint|sha\d|hash", re.IGNORECASE)
_TOLD_VALUE = re.compile(r"\d+(?:\.\d+){1,3}|[\da-fA-F]{20,128}")
_SURE: Rules[Span] = Rules("last-scan", {})


class Redactor:
    """With `keep_names`, only secrets and the words to `hide` go. `harmless` words stay unless they are secrets."""

    def __init__(
        self,
        pseudonyms: Pseudonyms,
        keep_names: bool = False,
        hide: Iterable[str] = (),
        harmless: Iterable[str] = (),
    ) -> None:
        self.secrets_removed = 0
        self._keep_names = keep_names
        self._names, self._learner = Names(), NameLearner()
        self._streams = StreamSecrets()
        self._secrets = self._streams.known
        self.tally = Tally(pseudonyms, self.is_secret)
        self._harmless = frozenset(map(folded, harmless))
        self._hidden = {
            folded(word.replace(" ", filler)): Name("word", word)
            for word in filter(str.strip, hide)
            for filler in (" ", "_", "-", "%20")
        }
        self._hidden_words = WholeWords(self._hidden)

    def learn_name(self, kind: Kind, name: str) -> None:
        if not self._keep_names:
            self._names.learn(kind, name)
            self._forget_searches()

    def learn_fields(self, fields: Iterable[tuple[str, str]]) -> None:
        """For the keys and values that `field` will be given."""
        unknown = [(key, value) for key, value in fields if not _is_told(key, value)]
        for key, value in unknown:
            if holds_a_secret(key, value):
                self._secrets.learn(value)
        self.learn_each(f'{key} = "{value}"\n\n{value}' for key, value in unknown)

    def learn_each(self, texts: Iterable[str]) -> None:
        """For many short texts, such as the strings of a snapshot."""
        self.learn(f"{text}\n\n\n\n\n" for text in texts)

    def learn(self, blocks: Iterable[str]) -> None:
        self._forget_searches()
        for read in self._streams.learn(Lines(blocks).windows()):
            for kind, name in () if self._keep_names else self._learner.names(read):
                self._names.learn(kind, name)

    def name(self, kind: Kind, name: str) -> str:
        """For a field that holds nothing but a name, however common a word it is."""
        if self._keep_names or not name.strip() or self._secrets.find(folded(name)):
            return self.text(name)
        self.tally.count([written := self._rewriter.name(kind, name)])
        return self._without_hidden(written)

    def field(self, key: str, value: str) -> str:
        """For a value that is stored under a key, which may say that it is a secret, a version or a checksum."""
        if holds_a_secret(key, value):
            self.secrets_removed += 1
            return MASK
        if (parts := self._names.known.get(folded(value))) and _is_label_for(key, value):
            return self.name(kind_of(parts), value)
        is_amount = value.isdecimal() and not self._secrets.find(value)
        return value if is_amount or _is_told(key, value) else self.text(value)

    def text(self, text: str) -> str:
        return "".join(self.stream([text]))

    def file_name(self, path: str) -> str:
        """Two different paths may give the same result."""
        return self.text(path.replace("\\", "/"))

    def stream(self, blocks: Iterable[str], secrets_only: bool = False) -> Iterator[str]:
        """Every line keeps its number and its line end."""
        lines = Lines(blocks, keep_ends=True)
        for cut in self._streams.cut_out(lines.windows()):
            self.secrets_removed += cut.count(CUT)
            text = cut if secrets_only else self._without_hidden(cut)
            text = text if secrets_only or self._keep_names else self._rewriter.rewrite(text)
            yield lines.restored(text.replace(CUT, MASK))

    def derived(self, text: str) -> str:
        """For what HPC Medic wrote around redacted text. A site's own entries may name its hosts."""
        text = spliced(text, ((*span, MASK) for span in merged(self._secrets.find(folded(text)))))
        return spliced(text, self._renamed(text, self._telling.find(text)))

    def leak_in(self, blocks: Iterable[str]) -> str | None:
        """The last scan: what secret or known name is still there. It relies on no label, and no place in a line."""
        with ThreadPoolExecutor(1) as beside:  # a search lets other threads run
            for text, first, last in Lines(blocks).windows():
                names, view = beside.submit(list, self._telling.find(text)), View(text)
                is_known = any(self._secrets.find(one.lowered) for one in (view, rejoined(view)))
                if is_known or any(_SURE.matches(text, view.lowered)):
                    return "a secret"
                for start, end in names.result():
                    if first <= start < last:
                        return f"the name “{text[start:end]}”"
        return None

    def is_secret(self, word: str) -> bool:
        return self._secrets.holds(word)

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(self._names, self.tally, self._is_vouched_for)

    @cached_property
    def _telling(self) -> TellingNames:
        return TellingNames(self._names, self._hidden)

    def _is_vouched_for(self, word: str) -> bool:
        return folded(word) in self._harmless and not self.is_secret(word)

    def _forget_searches(self) -> None:
        for search in ("_rewriter", "_telling"):
            vars(self).pop(search, None)

    def _renamed(self, text: str, names: Iterable[Span]) -> list[tuple[int, int, str]]:
        return [(start, end, self._pseudonym(text[start:end])) for start, end in names]

    def _pseudonym(self, name: str) -> str:
        if hidden := self._hidden.get(folded(name)):
            return self.tally.name(hidden)
        return self._rewriter.name(kind_of(self._names.known[folded(name)]), name)

    def _without_hidden(self, text: str) -> str:
        changes = self._renamed(text, self._hidden_words.find(folded(text)) if self._hidden else ())
        self.tally.count((new for _, _, new in changes), text)
        return spliced(text, changes)


def _is_label_for(key: str, value: str) -> bool:
    """A job called 7 says nothing of `Cluster = 7`."""
    return value[:1].isalpha() and ends_with_a_label(key)


def _is_told(key: str, value: str) -> bool:
    return bool(TELLING_KEY.search(key) and _TOLD_VALUE.fullmatch(value)) and not holds_a_secret(key, value)
