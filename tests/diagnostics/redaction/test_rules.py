"""The rules in resources/redaction. In an example, ‹ and › mark what must go, and all the rest must stay."""

import gc
import re

import pytest

from diagnostics.core.lazy_pattern import lazy_pattern
from diagnostics.redaction import mask
from diagnostics.redaction.names.places import RULES as NAMES
from diagnostics.redaction.redactor import Redactor
from diagnostics.redaction.rules import Rules, rules_in
from diagnostics.redaction.secrets.places import RULES as SECRETS
from diagnostics.redaction.vocabulary import PSEUDONYM

FILES = {"secrets": SECRETS, "names": NAMES}


def rules_of(*files):
    return [pytest.param(file, rule, id=name) for file in files for name, rule in rules_in(file).items()]


def is_as_marked(file, example, redact):
    text = re.sub("[‹›]", "", example)
    result = mask.mask(text) if file == "secrets" else redact(text)
    gone = re.escape(mask.MASK) if file == "secrets" else f"(?:(?:{PSEUDONYM.pattern})[. ]?)+"
    return bool(re.fullmatch(gone.join(map(re.escape, re.split("‹.*?›", example))), result))


@pytest.mark.parametrize(("file", "rule"), rules_of(*FILES))
def test_each_example_loses_what_it_marks(redact, file, rule):
    assert rule.examples
    assert [one for one in rule.examples if not is_as_marked(file, one, redact)] == []


@pytest.mark.parametrize(("file", "rule"), rules_of(*FILES))
def test_no_rule_is_needless(redact, monkeypatch, file, rule):
    table = FILES[file]._rules
    for cached in ("_automaton", "_in_order"):
        monkeypatch.setattr(FILES[file], cached, None, raising=False)
    for trigger in (*rule.after, *rule.after_word):
        others = [one for one in table[trigger] if rule not in getattr(one[1], "args", ())]
        monkeypatch.setitem(table, trigger, others)
    assert not all(is_as_marked(file, one, redact) for one in rule.examples)


@pytest.mark.parametrize(("file", "rule"), rules_of("last-scan"))
def test_the_last_scan_refuses_a_secret_that_was_never_learned(pseudonyms, file, rule):
    assert [Redactor(pseudonyms).leak_in([one]) for one in rule.examples] == ["a secret"]


@pytest.mark.parametrize(("file", "rule"), rules_of(*FILES, "last-scan"))
def test_a_trigger_is_in_small_letters_or_it_would_never_be_seen(file, rule):
    triggers = [*rule.after, *rule.after_word]
    assert triggers and triggers == [one.lower() for one in triggers]


def test_every_rule_compiles_though_none_is_compiled_before_its_trigger_is_seen():
    tables = [one for one in gc.get_objects() if type(one) is Rules]
    assert len(tables) >= 3
    for rules in tables:
        text = "\n".join(rules._rules)
        assert all(match.string == text for match, _ in rules.matches(text, text))


def test_every_lazy_pattern_compiles():
    sample = lazy_pattern("(a)+")
    assert sample.fullmatch("aa") and not sample.search("b")
    patterns = [one for one in gc.get_objects() if type(one) is type(sample)]
    assert len(patterns) > 10 and all(one.groups >= 0 for one in patterns)
