"""Tickets, tables and logs with planted things: those that must go, and those that support needs."""

import json
from pathlib import Path

import pytest

from diagnostics.bundles.fixes import FixTried, tried_for
from diagnostics.bundles.letters import is_letter, machine_parts
from diagnostics.bundles.repeats import folded
from diagnostics.profiles import site_file
from tests.diagnostics.bundles.zips import everything, members

FOLDER = Path(__file__).parents[2] / "samples/private"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
MAIL = """Hi Zorkly,

We are about to lose the contract, and my manager wants the numbers tonight.
I get "The network path was not found" with HPC Pack 6.2.7756.0.

ERROR: Failed to connect, error 1722

Kind regards,
Plugh Opsdesk
Room 4410

> From: Zorkly Opsdesk
> Could you send me the report again?
"""


def attachments(path):
    return "".join(data.decode() for name, data in members(path).items() if name.startswith("attachments/"))


@pytest.mark.parametrize("flags", [(), ("--whole-mails",), ("--internal",)])
@pytest.mark.parametrize("name", EXPECTED)
def test_what_is_private_goes_and_what_support_needs_stays(write_bundle, home, name, flags):
    path = write_bundle("--attach", FOLDER / name, *flags)
    planted = EXPECTED[name]["gone"]
    secrets = [one["text"].lower() for one in planted if one["kind"] == "secret"]
    gone = secrets if "--internal" in flags else [one["text"].lower() for one in planted]
    inside, attached = everything(path), attachments(path)
    assert [text for text in gone if text in inside] == []
    assert [text for text in EXPECTED[name]["kept"] if text not in attached] == []
    assert [text for text in secrets if text in (home / "pseudonyms.json").read_text().lower()] == []


@pytest.mark.parametrize(
    "text", ["My password is Sample@Orchard.Lane and it does not work.", "Prova Sample@Orchard.Lane"]
)
def test_no_password_and_no_unknown_word_is_stored(write_bundle, home, tmp_path, text):
    (tmp_path / "a.txt").write_text(f"{text}\nThe Zanzibar run failed.\n")
    inside = everything(write_bundle("--attach", tmp_path / "a.txt", "--whole-mails"))
    stored = "".join(path.read_text().lower() for path in home.rglob("*.json") if path.parent.name != "cache")
    assert [word for word in ("sample@", "orchard", "zanzibar") if word in inside + stored] == []


def test_of_a_mail_only_the_machines_part_goes_in():
    assert is_letter("a.txt", MAIL)
    assert [line for line in machine_parts(MAIL).splitlines()[1:] if line] == [
        '"The network path was not found" […] HPC Pack 6.2.7756.0.',
        "ERROR: Failed to connect, error 1722",
    ]


@pytest.mark.parametrize(
    "above", ["[10:02] {}", "[Yesterday 10:02 AM] {}", "{}  10:02 AM", "{} (Guest), 30.12.2026 10:02"]
)
def test_so_is_a_chat_with_each_speaker_on_a_line_above(above):
    turns = ("did the crash model run last night?", "The RPC server is unavailable", "ok, after lunch then")
    chat = "".join(f"{above.format('Testa Exampleton')}\n{turn}\n" for turn in turns)
    assert is_letter("a.txt", chat)
    assert machine_parts(chat).split("\n", 1)[1].strip() == "The RPC server is unavailable"


def test_a_log_whose_lines_look_like_speakers_is_no_chat():
    assert not is_letter("a.txt", "[10:02] Starting Solver\nOverwrite the file?\n" * 3)


def test_a_chat_is_a_letter_too():
    chat = (
        "[09:12] Zork Plugh: morning, we lose the contract if it stays down\n"
        "[09:13] Xyzzy Plugh: now error 1722. which node?\n"
        "[09:14] Zork Plugh: The RPC server is unavailable\n"
    )
    assert is_letter("a.txt", chat)
    assert machine_parts(chat).splitlines()[1:] == ["error 1722.", "The RPC server is unavailable"]


TURNS = ("which login are you on?", "The RPC server is unavailable", "oh we rotated. try segfault", "in, ta")


@pytest.mark.parametrize(
    "form",
    [
        "[10:0{n}] {who}: {said}\n",
        "10:0{n} <{who}> {said}\n",
        "2026-04-07 14:02:1{n} - Testa {who} (Work notes)\n{said}\n\n",
        "[4/16 9:0{n} AM] Testa {who}\n{said}\n",
        '{{"from": "{who}", "at": "2026-09-21T22:0{n}Z", "body": "{said}"}}\n',
    ],
)
def test_so_is_a_chat_of_first_names_a_tickets_comments_and_an_export(form):
    chat = "".join(form.format(n=n, who=("Zork", "Plugh")[n % 2], said=said) for n, said in enumerate(TURNS))
    assert is_letter("a.txt", chat)
    assert [line for line in machine_parts(chat).splitlines()[1:] if line] == [TURNS[1]]


@pytest.mark.parametrize(
    "line",
    [
        "[10:02] Error: retry?\n[10:02] Warning: retry?\n",
        "10:02:01 zorkd: started\n10:02:02 plughd: started\n",
        "10:02:01 Reading Zorkly Mesh\n100 cells\n10:02:02 Solving Plughian Flow\ndone\n",
        '{"user": "zork", "text": "Access is denied"}\n',
    ],
)
def test_a_log_with_names_in_it_is_no_chat(line):
    assert not is_letter("a.txt", line * 4)


def test_an_export_that_says_what_it_is_needs_no_everyday_words():
    assert is_letter("a.json", '[{"type": "message", "user": "U01", "text": "try segfault"}]')


def test_an_export_with_half_an_emoji_is_bundled(write_bundle, tmp_path):
    said = ("did we see it?", "Access is denied \ud83d", "is it ours?")
    (tmp_path / "a.json").write_text(json.dumps([{"user": "zork", "text": one} for one in said]))
    inside = everything(write_bundle("--attach", tmp_path / "a.json"))
    assert "access is denied" in inside and "is it ours" not in inside


def test_a_number_does_not_outlive_the_label_that_made_it_private():
    assert (
        machine_parts("Hola,\nllámame al móvil 98765 43210, Calle Mayor 45, 28013\n").splitlines()[1:] == []
    )


def test_a_number_is_not_kept_as_the_explanation_of_another():
    kept = machine_parts("Hi,\ncallback 01632 960 118, after 3\nbadge 00451927, sits at 22 Mill Road\n")
    assert "118" not in kept and "00451927" not in kept


def test_no_group_of_a_long_number_is_kept_alone():
    text = "Hi,\nmy card is 4111 1111 1111 1111, or +1 415 555 0132, and I get error 53.\n"
    assert machine_parts(text).splitlines()[1:] == ["get error 53."]


def test_plain_words_with_no_trouble_in_them_stay_at_home():
    text = 'Hi,\n\nI tried "open window table" and got "Access is denied".\n\nsystem table file\n\nSite: Main Office\n'
    assert [line for line in machine_parts(text).splitlines()[1:] if line] == ['"Access is denied"']


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("she has request_memory = 4GB in everything", "request_memory = 4GB"),
        ("we ran Test-ComputerSecureChannel -Repair yesterday", "Test-ComputerSecureChannel -Repair"),
        ("we think that KB5039227 broke it", "KB5039227"),
        ("指定されたモジュールが見つかりません。", "指定されたモジュールが見つかりません。"),
    ],
)
def test_a_setting_a_command_or_a_translated_message_is_the_machines_part(sentence, kept):
    assert machine_parts(f"Hi,\n{sentence}\n").splitlines()[1:] == [kept]


def test_notes_with_no_greeting_are_a_letter_too():
    notes = (
        "Notes on the cluster\n"
        "To unlock the backup drive type paper river money when it asks.\n"
        "The local admin on every node uses water table light.\n"
        "The RPC server is unavailable\n"
    )
    assert is_letter("a.txt", notes)
    assert "table" not in machine_parts(notes) and "The RPC server is unavailable" in machine_parts(notes)


def test_what_leads_up_to_a_message_stays_at_home():
    text = "Hi,\nSince Zork patched design and report they show The RPC server is unavailable\n"
    assert machine_parts(text).splitlines()[1:] == ["The RPC server is unavailable"]


def test_a_log_is_no_letter(samples):
    logs = [path for path in (samples / "htcondor").rglob("*") if path.is_file() and path.suffix != ".md"]
    assert [path.name for path in logs if is_letter(path.name, path.read_text())] == []


def test_the_review_lists_words_and_puts_them_back_but_no_secret(
    hpcmedic, write_bundle, tmp_path, monkeypatch
):
    (log := tmp_path / "a.log").write_text(
        "Zorkflow failed\nZorkflow needs Plughlib\nPassword=Xyzzy\nrun xyzzy\n"
    )
    review = hpcmedic("bundle", "--attach", log, "--review", "--json").json
    assert review["path"] is None
    assert [(one["name"], one["times"], one["context"]) for one in review["replaced"]][:2] == [
        ("Zorkflow", 2, "Zorkflow failed"),
        ("Plughlib", 1, "Zorkflow needs Plughlib"),
    ]
    assert [one["name"] for one in review["replaced"] if not one["can_be_kept"]] == ["xyzzy"]
    refused = hpcmedic("bundle", "--attach", log, "--review", "--harmless", "xyzzy")
    assert refused.code == 2 and "cannot be put back" in refused.err

    (site := tmp_path / "site.yaml").write_text("format: 1\nharmless_words: [plughlib, xyzzy]\n")
    monkeypatch.setattr(site_file, "policy_path", lambda: site)
    text = attachments(write_bundle("--attach", log, "--harmless", "zorkflow"))
    assert "Zorkflow needs Plughlib" in text and "xyzzy" not in text.lower()


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_repeated_lines_are_folded_with_a_count(end):
    lines = [f"12/25/26 10:00:{second:02} Failed to connect to the collector{end}" for second in range(50)]
    assert "".join(folded(["".join(lines)])) == "".join(
        (*lines[:3], f"[The line above is repeated 46 more times.]{end}", lines[-1])
    )
    assert "".join(folded(lines[:8])) == "".join(lines[:8])


@pytest.mark.parametrize("above", range(6))
@pytest.mark.parametrize("times", [8, 9])
def test_nine_lines_are_a_run_wherever_they_start(above, times):
    lines = [f"12/25/26 10:00:{second:02} Failed to connect to the collector\n" for second in range(times)]
    assert ("repeated 5 more times" in "".join(folded(["Other\n" * above + "".join(lines)]))) == (times == 9)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_the_evidence_that_diagnose_prints_has_no_secret(hpcmedic, tmp_path, flags):
    (log := tmp_path / "a.log").write_text(
        "job submit /password:Zq8xK4mW7 run.cmd\nLogon failed with the provided credential, password=Zq8xK4mW7\n"
    )
    printed = hpcmedic("diagnose", log, *flags).out
    assert "Logon failed with the provided credential" in printed and "Zq8xK4mW7" not in printed


def test_only_this_problems_fixes_count_as_tried():
    blank = dict.fromkeys(("option", "title", "head", "outcome", "message"), "")
    first, second = (
        FixTried(entry=entry, subjects=(subject,), turns=(), steps=(), evidence=(), **blank)
        for entry, subject in (("a", "CN07"), ("b", "12.0"))
    )
    assert tried_for([first, second], ["b"], [], "") == (second,)
    assert tried_for([first, second], [], [], "It fails on cn07.") == (first,)
    assert tried_for([first, second], [], ["12"], "") == (second,)
    assert tried_for([first, second], [], [], "Something else") == ()


@pytest.mark.slow
def test_a_bundle_from_a_folder_has_the_parts_of_a_live_one(hpcmedic, write_bundle, tmp_path):
    assert hpcmedic("fix", "hpcpack-ansys-node-order", "--cluster", "practice", "--yes").code == 0
    assert hpcmedic("bundle", "--cluster", "practice", "--internal", "-o", tmp_path).code == 0
    assert hpcmedic("cluster", "add", "Desk", "--folder", tmp_path).code == 0
    live, stored = (members(write_bundle("--cluster", name)) for name in ("practice", "Desk"))
    assert live.keys() == stored.keys() and stored["fixes.json"] == live["fixes.json"] != b"[]\n"
