import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from diagnostics.practice import backend
from diagnostics.practice.windows.services import set_status
from diagnostics.profiles.knowledge import knowledge_base
from diagnostics.repair.history import read_history
from diagnostics.repair.plan import Precheck
from diagnostics.repair.steps import Manual
from diagnostics.systems.windows.services.steps import RestartServices, ServicesStopped, StartService
from gui.widgets import dialogs, tasks
from gui.wizards.fix.run_view import RunView
from tests.gui.driver import pause
from tests.gui.hands import Keyboard

pytestmark = pytest.mark.slow

GHOST = "hpcpack-ghost-allocation"
SERVICE = "hpcpack-service-stopped"


def choose(gui, entry, option):
    gui.click("Next")
    gui.wait_text("Choose a fix")
    gui.click(knowledge_base().entries[entry].fix(option).title)
    gui.shot(f"fix-{option}-2-options")
    gui.click("Next")


def wait_for_preview(gui):
    gui.wait_text("What will change")
    gui.wait(lambda: gui.buttons("Next"), "the last step of the preview")


def go_to_confirmation(gui, name=""):
    gui.wait_text("the fix can start")
    gui.shot(f"fix-{name}-3-checks")
    gui.click("Next")
    wait_for_preview(gui)
    gui.shot(f"fix-{name}-4-preview")
    gui.click("Next")
    gui.wait_text("Ticket or change number")


def type_if_asked(gui, button):
    if "Type “practice” to confirm" in gui.text():
        assert not gui.buttons(button)
        gui.fill("Type “practice” to confirm", "practice")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "option"),
    [
        ("hpcpack-excel-no-session", "create-console"),
        ("hpcpack-ghost-allocation", "edit-database"),
        ("hpcpack-ansys-node-order", "node-sorter"),
        ("htcondor-grid-iwd-spool", "enable-transfer"),
    ],
)
def test_from_card_to_undo(gui, press_fix, entry, option):
    before, repaired = backend.dump(), []
    gui.context.cluster_repaired.connect(repaired.append)
    press_fix(entry)
    assert "Practice: not a real cluster" in gui.text()
    gui.shot(f"fix-{option}-1-problem")
    choose(gui, entry, option)
    go_to_confirmation(gui, option)
    gui.fill("Ticket or change number", "CHG-1001")
    type_if_asked(gui, "Start the fix")
    gui.shot(f"fix-{option}-5-confirm")
    assert backend.dump() == before
    gui.click("Start the fix")
    gui.wait_text("A fresh check no longer finds the problem")
    gui.shot(f"fix-{option}-7-result")
    assert backend.dump() != before
    assert (read_history().runs[0].header.ticket, repaired) == ("CHG-1001", ["practice"])
    gui.click("Undo…")
    gui.wait_text("What will be put back")
    type_if_asked(gui, "Undo the fix")
    gui.shot(f"fix-{option}-8-undo")
    gui.click("Undo the fix")
    gui.wait_text("Every change was put back")
    assert backend.dump() == before
    gui.click("Close")
    gui.settle()


def test_a_fix_that_did_not_help_leads_on_to_the_next(gui, press_fix):
    def run(option):
        gui.click(knowledge_base().entries[GHOST].fix(option).title)
        gui.click("Next")
        go_to_confirmation(gui, option)
        type_if_asked(gui, "Start the fix")
        gui.click("Start the fix")

    press_fix(GHOST)
    gui.click("Next")
    run("restart-services")
    gui.wait(lambda: gui.buttons("Escalate…"), "the result")
    gui.shot("fix-not-fixed")
    gui.click("Choose another fix")
    gui.wait_text(": not fixed")
    gui.shot("fix-just-tried")
    assert not gui.buttons("Next")
    run("edit-database")
    gui.wait_text("A fresh check no longer finds the problem")
    assert "still finds" not in gui.text()
    assert not gui.buttons("Choose another fix")
    assert [one.state for one in read_history().runs] == ["fixed", "not_fixed"]


def test_guidance_is_a_page_to_save(gui, press_fix, monkeypatch, tmp_path):
    async def choose_save(*_):
        return tmp_path / "page.html"

    monkeypatch.setattr(dialogs, "choose_save", choose_save)
    press_fix("hpcpack-task-dotnet-exception")
    choose(gui, "hpcpack-task-dotnet-exception", "developer-guidance")
    gui.click("Next")
    gui.wait_text("A page to hand over")
    gui.shot("fix-guidance")
    gui.click("Save the page…")
    gui.click("OK")
    assert "OnTaskState" in (tmp_path / "page.html").read_text(encoding="utf-8")
    gui.click("Finish")
    gui.settle()
    assert not read_history().runs


def test_requeueing_has_no_undo(gui, press_fix):
    press_fix("hpcpack-task-dotnet-exception")
    choose(gui, "hpcpack-task-dotnet-exception", "requeue-tasks")
    go_to_confirmation(gui, "requeue-tasks")
    assert "This cannot be undone" in gui.text()
    type_if_asked(gui, "Start the fix")
    gui.click("Start the fix")
    gui.wait_text("of its tasks requeued")
    gui.wait(lambda: gui.visible(RunView), "the result")
    assert not gui.buttons("Undo…")


def test_a_double_click_opens_one_wizard(gui, press_fix):
    press_fix(SERVICE)
    gui.click("Cancel")
    gui.settle()
    (button,) = gui.buttons("Fix…")
    button.click()
    button.click()
    gui.wait(lambda: len(tasks.running) == 1, "one of the clicks to give way")
    gui.click("Cancel")
    gui.settle()
    assert gui.top is gui.window


def test_a_disruptive_fix_is_never_chosen_for_you(gui, press_fix):
    press_fix("hpcpack-ghost-allocation")
    gui.click("Next")
    gui.wait_text("Choose a fix")
    assert not gui.buttons("Next")


def test_a_bad_setting_is_explained_and_can_be_corrected(gui, press_fix):
    press_fix("hpcpack-excel-no-session")
    gui.click("CN02")
    choose(gui, "hpcpack-excel-no-session", "create-console")
    gui.wait_text("the fix can start")
    gui.fill("Nodes to restart at once", "many")
    gui.click("Next")
    gui.wait_text("A setting is needed")
    gui.wait(lambda: gui.buttons("Check again"), "the checks to end")
    assert not gui.buttons("Next")
    gui.fill("Nodes to restart at once", "1")
    gui.click("Next")
    wait_for_preview(gui)
    assert "Restart CN01\n" in gui.text()
    assert "Restart CN02" not in gui.text()


def test_with_repairs_off_the_wizard_offers_the_runbook_and_the_checklist(gui, press_fix, monkeypatch):
    monkeypatch.setattr("diagnostics.repair.identity.repair_refusal", lambda *_: "Repairs are switched off.")
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    gui.wait_text("Repairs are switched off.")
    gui.shot("fix-refused")
    gui.wait(lambda: gui.buttons("Save runbook…"))
    assert not gui.buttons("Next")
    gui.click("Do it by hand")
    gui.wait_text("Step 1 of")


def test_repairs_are_switched_on_from_the_wizard(gui, press_fix, monkeypatch):
    refusals = ["Repairs are switched off."]
    for module in ("diagnostics.repair.identity", "diagnostics.services.fixes"):
        monkeypatch.setattr(f"{module}.repair_refusal", lambda *_: next(iter(refusals), None))
    monkeypatch.setattr("gui.wizards.cluster.settings.switch_repairs", lambda *_: refusals.clear())
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    gui.click("Switch repairs on…")
    gui.shot("fix-switch-on")
    gui.click("Switch on")
    gui.wait_text("the fix can start")


def test_enter_in_a_field_never_starts_the_fix(gui, press_fix):
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    go_to_confirmation(gui)
    QTest.keyClick(gui.named("Ticket or change number"), Qt.Key.Key_Return)
    pause()
    assert gui.buttons("Start the fix")
    assert not read_history().runs


def test_a_checklist_shows_one_step_at_a_time_and_says_fixed_only_after_a_check(gui, press_fix, monkeypatch):
    monkeypatch.setattr("diagnostics.repair.options.listed", lambda section: [])
    steps = knowledge_base().entries[SERVICE].fix("start-service").steps
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    for number, step in enumerate(steps, 1):
        gui.wait_text(f"Step {number} of {len(steps)}")
        assert not any(later.do in gui.text() for later in steps[number:])
        if step.command:
            gui.click("Copy the command")
            assert QApplication.clipboard().text() == step.command.replace("<node>", "CN01")
            gui.wait_text("Where: CN01 on practice, whose head node is HEAD01")
            gui.shot("fix-checklist")
        gui.click("I have done this step")
    gui.click("Check on the practice cluster")
    gui.wait_text("still finds it on CN01")
    gui.shot("fix-checklist-verify")
    with backend.open_practice() as cluster:
        set_status(cluster.backend.state, "CN01", "HpcMonitoringClient", "Running")
    gui.click("Check on the practice cluster")
    gui.wait_text("no longer finds the problem")


def test_a_bundle_has_only_checklists(gui, press_fix):
    press_fix(SERVICE, live=False)
    choose(gui, SERVICE, "start-service")
    gui.wait_text("Step 1 of")


def test_a_step_for_a_person_holds_the_run_until_they_have_done_it(gui, press_fix, planned):
    planned(Manual(do="Plug <b>it</b> in", command="ping CN01"), Manual(do="Switch it on"))
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    go_to_confirmation(gui)
    gui.click("Start the fix")
    gui.wait_text("Your turn\nPlug <b>it</b> in")
    gui.shot("fix-manual")
    gui.click("I have done this step")
    gui.wait_text("Your turn\nSwitch it on")
    Keyboard(gui).press("I have done this step")
    gui.wait_text("no longer finds the problem")


def test_a_step_that_names_many_nodes_is_shortened_but_can_be_read_in_full(gui, press_fix, planned):
    step = f"Sign in on {', '.join(f'CN{number}' for number in range(500))}, and stay signed in."
    planned(Manual(do=step))
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    gui.click("Next")
    wait_for_preview(gui)
    assert "CN499, and stay signed in." in gui.text()
    assert "CN250" not in gui.text()
    gui.click("The step in full")
    assert step in gui.text()
    gui.shot("fix-long-step")


def test_progress_is_shown_off_the_ui_thread_and_cancel_rolls_back(gui, press_fix, planned, monkeypatch):
    threads = []

    def linger(self, work, before):
        threads.append(threading.current_thread())
        work.cluster.progress.sleep(120)

    monkeypatch.setattr(RestartServices, "perform", linger)
    planned(RestartServices(during=ServicesStopped(host=None, services=("HpcBroker", "HpcSession"))))
    before = backend.dump()
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    go_to_confirmation(gui)
    gui.click("Start the fix")
    gui.wait(lambda: threads)
    gui.wait_text("Under way")
    gui.shot("fix-6-running")
    gui.top.reject()
    gui.wait_text("Rolled back")
    assert "You cancelled the fix" in gui.text()
    assert (backend.dump(), threading.main_thread() in threads) == (before, False)


def test_a_cluster_that_moved_since_the_preview_is_previewed_again(gui, press_fix, planned):
    planned()
    press_fix(SERVICE)
    choose(gui, SERVICE, "start-service")
    go_to_confirmation(gui)
    planned(StartService(host="CN02", service="msmpi"), prechecks=(Precheck("New", "passed"),))
    gui.click("Start the fix")
    gui.wait_text("no longer as it was in the preview")
    gui.click("Check and preview again")
    gui.wait_text("Passed: New")
    assert not read_history().runs


def test_a_fix_of_one_harmless_step_takes_one_page_and_keeps_the_cases_ticket(gui, press_fix):
    before = backend.dump()
    press_fix(SERVICE, one_page=True, ticket="INC-7")
    gui.wait_text("+HpcMonitoringClient: Running")  # the button is drawn before the preview comes
    gui.shot("fix-one-page")
    assert "+HpcMonitoringClient: Running" in gui.text() and backend.dump() == before
    gui.click("Start the fix")
    gui.wait_text("A fresh check no longer finds the problem")
    assert read_history().runs[0].header.ticket == "INC-7"
    gui.click("Close")
    gui.settle()
