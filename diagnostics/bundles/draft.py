"""Makes the finished, scanned zip in the data folder, so that what is reviewed is exactly what is saved."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from diagnostics.bundles import manifest as layout
from diagnostics.bundles.archive import Archive
from diagnostics.bundles.attachments import Attached, Attachment
from diagnostics.bundles.content import Case
from diagnostics.bundles.early_diagnosis import EarlyDiagnosis, is_worthwhile
from diagnostics.bundles.findings import judge_all, judge_texts
from diagnostics.bundles.fixes import FixTried, tried_for
from diagnostics.bundles.gather import DaemonLog, Gathered
from diagnostics.bundles.last_scan import last_scan
from diagnostics.bundles.letters import is_letter, machine_parts
from diagnostics.bundles.manifest import Manifest
from diagnostics.bundles.readable import add_readable
from diagnostics.bundles.reader import open_bundle, remove_stale
from diagnostics.bundles.request import Request
from diagnostics.bundles.snapshots import restored, snapshot_type
from diagnostics.bundles.this_site import learn_this_site
from diagnostics.core.data_folder import data_folder
from diagnostics.core.errors import MedicError
from diagnostics.core.findings import NotChecked, Report
from diagnostics.core.progress import Progress
from diagnostics.core.version import app_version
from diagnostics.inputs.document import LARGEST_WHOLE
from diagnostics.inputs.intake import READ_ERRORS, why_unreadable
from diagnostics.profiles.site_file import site_policy
from diagnostics.redaction.pseudonyms import Pseudonyms
from diagnostics.redaction.redactor import Redactor
from diagnostics.redaction.review import Replaced

_Fixes = tuple[FixTried, ...]
_Logs = tuple[DaemonLog, ...]
_Gaps = tuple[NotChecked, ...]


class Draft(msgspec.Struct, frozen=True, kw_only=True):
    path: Path
    size: int
    manifest: Manifest
    report: Report
    problem: str
    support_request: str
    # These hold real names, so they are not in the zip.
    cluster: str | None
    replaced: tuple[Replaced, ...]

    @property
    def suggested_name(self) -> str:
        kind = "-practice" * self.manifest.practice + "-INTERNAL" * self.manifest.internal
        return f"hpcmedic-{self.manifest.id}{kind}.zip"


def draft(request: Request, gathered: Gathered | None = None, progress: Progress | None = None) -> Draft:
    """To hide or put back words, discard the draft and make another from the same `gathered`."""
    request.check()
    progress, folder = progress or Progress(), data_folder("drafts")
    remove_stale(folder)
    path = folder / f"{secrets.token_hex(8)}.zip"
    pseudonyms = Pseudonyms()
    try:
        with Attached(progress) as attached:
            attached.attach(request.attachments)
            harmless = (*request.harmless, *site_policy().harmless_words)
            redactor = Redactor(pseudonyms, request.internal, request.words, harmless)
            with path.open("x+b") as file, Archive(file, redactor, request.task_output) as archive:
                _Drafting(request, gathered, attached, archive, redactor, progress).write()
            last_scan(path, redactor, archive.types, progress)
        pseudonyms.save()
        with open_bundle(path, verify=False) as bundle:
            return Draft(
                path=path,
                size=path.stat().st_size,
                manifest=bundle.manifest,
                report=bundle.data(layout.FINDINGS, Report),
                problem=bundle.text(layout.PROBLEM),
                support_request=bundle.text(layout.SUPPORT_REQUEST),
                cluster=gathered.checkup.snapshot.cluster if gathered else None,
                replaced=tuple(redactor.tally.replaced()),
            )
    except BaseException:
        path.unlink(missing_ok=True)
        raise


class _Drafting(msgspec.Struct):
    request: Request
    gathered: Gathered | None
    attached: Attached
    archive: Archive
    redactor: Redactor
    progress: Progress

    def write(self) -> None:
        archive, gathered = self.archive, self.gathered
        attachments, gaps = self._learn()
        if not (gathered or attachments or self.request.problem.strip()):
            reasons = " ".join(f"{one.what}: {one.why}" for one in gaps[:5])
            raise MedicError(
                f"There is nothing to put in a bundle. {reasons or 'Name a cluster or attach files.'}"
            )
        self.progress.say("Redacting the facts")
        snapshot = None
        if gathered:
            snapshot = restored(archive.add_data(layout.SNAPSHOT, gathered.checkup.snapshot, snapshot_type()))
        fixes = msgspec.convert(
            archive.add_data(layout.FIXES, gathered.fixes if gathered else (), _Fixes), _Fixes
        )
        logs = msgspec.convert(archive.cleaned(gathered.daemon_logs if gathered else (), _Logs), _Logs)
        if gathered and self.request.internal:
            archive.add_derived(layout.DAEMON_LOGS, logs, _Logs)
        problem = self.request.problem.strip()
        shortened, texts = self._add_texts(problem, attachments)
        named = tuple(NotChecked(self.redactor.file_name(one.what), one.why) for one in gaps)
        manifest = self._manifest(msgspec.convert(archive.cleaned(named, _Gaps), _Gaps))
        manifest = replace(manifest, shortened=shortened)
        self.progress.say("Writing the report")
        if snapshot and gathered:
            found = {one.entry for one in judge_all(snapshot, Report(), manifest).findings}
            live = (one.entry for one in gathered.checkup.report.findings if one.status != "possible")
            manifest = replace(
                manifest,
                cluster=snapshot.cluster,
                taken=snapshot.taken,
                practice=snapshot.practice,
                whole_cluster=not (snapshot.focus.nodes or snapshot.focus.jobs),
                lost=tuple(entry for entry in live if entry not in found),
            )
        problem = archive.read(layout.PROBLEM).strip() if problem else ""
        report = replace(judge_all(snapshot, texts, manifest, problem), internal=manifest.internal)
        archive.add_derived(layout.FINDINGS, report, Report)
        entries = self.request.entries or tuple(
            one.entry for one in texts.findings if one.status != "possible"
        )
        focus = snapshot.focus if snapshot else None
        tried = tried_for(fixes, entries, (*focus.nodes, *focus.jobs) if focus else (), problem)
        add_readable(archive, Case(manifest, problem, snapshot, report, fixes, logs, tried), self.progress)
        archive.finish(manifest)

    def _add_texts(self, problem: str, attachments: list[Attachment]) -> tuple[tuple[str, ...], Report]:
        """Gives the names of the letters among them, and the diagnosis of what went in."""
        archive = self.archive
        if is_large := is_worthwhile(one.size for one in attachments):
            # The diagnosis cannot start before it has the small ones whole.
            attachments = sorted(attachments, key=lambda one: one.size > LARGEST_WHOLE)
        named = {archive.name_for(layout.ATTACHMENTS, one.name): one for one in attachments}
        sizes = {layout.PROBLEM: len(problem)} if problem else {}
        sizes |= {name: one.size for name, one in named.items()}
        with EarlyDiagnosis(sizes, self.progress) if is_large else nullcontext() as early:
            if problem:
                archive.add_file(layout.PROBLEM, [problem, "\n"], len(problem), early)
            letters = tuple(name for name, one in named.items() if self._attach(name, one, early))
            if early:
                self.progress.say("Diagnosing the attachments")
                return letters, early.report()
        return letters, judge_texts(archive.members, archive.open, self.progress)

    def _attach(self, name: str, one: Attachment, early: EarlyDiagnosis | None) -> bool:
        """Whether it is a letter, of which only a part goes in."""
        request = self.request
        blocks: Iterable[str] = self._watched(f"Redacting {one.name}", one, one.second_reading())
        is_shortened = False
        if one.document.whole and not (request.internal or request.whole_mails):
            blocks = [text := "".join(blocks)]
            if is_shortened := is_letter(one.name, text):
                # Secrets go first, while their labels are still there.
                blocks = [machine_parts("".join(self.redactor.stream(blocks, secrets_only=True)))]
        self.archive.add_file(name, blocks, one.size, early)
        return is_shortened

    def _learn(self) -> tuple[list[Attachment], list[NotChecked]]:
        """Everything is read before anything is written: a name on the last line is replaced on the first."""
        archive, gathered, redactor = self.archive, self.gathered, self.redactor
        self.progress.say("Looking for names and secrets")
        if gathered:
            archive.learn(gathered.checkup.snapshot, snapshot_type())
            archive.learn(gathered.fixes, _Fixes)
            archive.learn(gathered.daemon_logs, _Logs)
        learn_this_site(redactor)
        redactor.learn([self.request.problem])
        attachments, gaps = [], [*self.attached.left_out, *(gathered.gaps if gathered else ())]
        for one in self.attached.attachments:
            try:
                redactor.learn(self._watched(f"Looking through {one.name}", one, one.first_reading()))
                attachments.append(one)
            except READ_ERRORS as error:
                gaps.append(NotChecked(one.name, why_unreadable(error)))
        redactor.learn_each(one.name.encode(errors="replace").decode() for one in self.attached.documents)
        archive.learn(tuple(gaps), _Gaps)
        if secret := next(filter(redactor.is_secret, self.request.harmless), None):
            place = self.request.harmless.index(secret) + 1
            raise MedicError(
                f"Harmless word number {place} is a secret or a part of one, so it cannot be put back."
            )
        return attachments, gaps

    def _watched(self, doing: str, attachment: Attachment, blocks: Iterable[str]) -> Iterator[str]:
        done, total = 0, attachment.size or attachment.document.size
        for block in blocks:
            self.progress.say(doing, min(done, total) >> 10, total >> 10)
            done += len(block)
            yield block

    def _manifest(self, left_out: _Gaps) -> Manifest:
        created = datetime.now(UTC).replace(microsecond=0)
        return Manifest(
            id=f"{created:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}",
            created=created,
            app_version=app_version(),
            internal=self.request.internal,
            task_output=self.request.task_output,
            names_replaced=self.redactor.tally.kinds(),
            secrets_removed=self.redactor.secrets_removed,
            left_out=left_out,
        )
