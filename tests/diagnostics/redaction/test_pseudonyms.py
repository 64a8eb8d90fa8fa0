import json
import shutil
import stat

import pytest

from diagnostics.core.errors import MedicError
from diagnostics.redaction.names.known import Name
from diagnostics.redaction.pseudonyms import Pseudonyms, map_path
from diagnostics.redaction.redactor import Redactor

CN07 = Name("host", "CN07")


def test_a_name_keeps_its_pseudonym_on_this_computer_only(monkeypatch, tmp_path):
    here = Pseudonyms().of(CN07)
    assert Pseudonyms().of(Name("host", "cn07")) == here
    monkeypatch.setenv("HPCMEDIC_HOME", str(tmp_path))
    assert Pseudonyms().of(CN07) != here


def test_an_answer_is_translated_back_later(pseudonyms, redact):
    answer = r"Restart CN07.corp.example.com (192.0.2.17, 2001:db8::1f) as corp\analyst."
    redacted = redact(answer)
    pseudonyms.save()
    assert Pseudonyms().translate(redacted) == (answer, 7, [])
    host = pseudonyms.of(CN07)
    assert Pseudonyms().translate(f"{host.upper()}'s log, host-bb2bbb, 6.2.7756.0, host-based") == (
        "CN07's log, host-bb2bbb, 6.2.7756.0, host-based",
        1,
        ["host-bb2bbb"],
    )


def test_two_bundles_at_once_lose_no_name():
    first, second = Pseudonyms(), Pseudonyms()
    text = f"{first.of(CN07)} {second.of(Name('user', 'analyst'))}"
    first.save()
    second.save()
    assert Pseudonyms().translate(text)[0] == "CN07 analyst"
    assert stat.S_IMODE(map_path().stat().st_mode) == 0o600


def test_the_map_holds_no_secret(pseudonyms, redact):
    redact("https://analyst:Zq8xK4mW7@atlas.example.test/ Password=Kq7zz@Vx9ww.com")
    pseudonyms.save()
    assert sorted(json.loads(map_path().read_text())["names"].values()) == [
        "analyst",
        "atlas",
        "example.test",
    ]


def test_many_names_get_different_pseudonyms(pseudonyms):
    assert len({pseudonyms.of(Name("host", f"cn{number}")) for number in range(10_000)}) == 10_000


def test_redacting_twice_changes_nothing(redact):
    once = redact(
        r"\\atlas\wingdata CORP\analyst a@atlas.example.test 192.0.2.17 Password=x1; C:\Users\analyst"
    )
    assert redact(once) == once


def test_logs_that_were_redacted_before_can_be_attached(redact, samples):
    once = redact((samples / "htcondor/daemon_logs/MatchLog").read_text())
    once += "It says `[secret removed]` there, or Password=[secret removed], or `[secret-removed]`.\n"
    assert redact(once) == once


def test_the_review_counts_each_name_once_in_all_its_spellings(pseudonyms):
    redactor, text = Redactor(pseudonyms), r"\\CN07\c$ cn07 Cn07 192.0.2.17 Password=x1 PWD=x2"
    redactor.learn([text])
    redactor.text(text)
    assert [(one.kind, one.name, one.times) for one in redactor.tally.replaced()] == [
        ("host", "CN07", 3),
        ("address", "192.0.2.17", 1),
    ]
    assert redactor.secrets_removed == 2


def test_a_map_of_format_1_opens(samples):
    shutil.copy(samples / "pseudonyms/format-1.json", map_path())
    pseudonyms = Pseudonyms()
    assert pseudonyms.of(CN07) == "host-nx9f4d"
    assert pseudonyms.translate("host-nx9f4d is 240.169.75.3")[0] == "CN07 is 192.0.2.3"


@pytest.mark.parametrize(
    ("content", "message"), [('{"format": 2}', "newer HPC Medic"), ('{"format": 1', "damaged")]
)
def test_a_newer_or_damaged_map_is_refused_and_kept(content, message):
    map_path().write_text(content)
    with pytest.raises(MedicError, match=message):
        Pseudonyms()
    assert map_path().read_text() == content
