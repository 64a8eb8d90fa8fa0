"""Takes the secrets out of what is shown, copied or stored: evidence, journals and runbooks. Names stay."""

from collections.abc import Sequence

from msgspec.structs import replace

from diagnostics.core.findings import Evidence, Finding, Report

MASK = "[secret removed]"


def mask(text: str) -> str:
    """Masking the result again changes nothing."""
    return mask_together([text])[0]


def mask_together(texts: Sequence[str]) -> list[str]:
    """A secret that one of the texts gives away goes from all of them."""
    # The rules take a twentieth of a second to compile, which a command with nothing to show need not wait for.
    from diagnostics.redaction.secrets.removal import without_secrets

    return without_secrets(texts, MASK)


def mask_report(report: Report) -> Report:
    texts = [_lines(piece) for finding in report.findings for piece in finding.evidence]
    texts += (why for finding in report.findings for why in finding.why)
    texts += (*(one.why for one in report.not_checked), *(one.because for one in report.ruled_out))
    if not (distinct := list(dict.fromkeys(texts))):
        return report
    masked = dict(zip(distinct, mask_together(distinct), strict=True))

    def of(finding: Finding) -> Finding:
        evidence = tuple(_with_lines(piece, masked[_lines(piece)]) for piece in finding.evidence)
        return replace(finding, evidence=evidence, why=tuple(masked[why] for why in finding.why))

    not_checked = tuple(replace(one, why=masked[one.why]) for one in report.not_checked)
    ruled_out = tuple(replace(one, because=masked[one.because]) for one in report.ruled_out)
    return replace(
        report, findings=tuple(map(of, report.findings)), not_checked=not_checked, ruled_out=ruled_out
    )


def _lines(piece: Evidence) -> str:
    """As one text, since a label may stand in the line above its value."""
    return "\n".join((*piece.before, piece.text, *piece.after))


def _with_lines(piece: Evidence, masked: str) -> Evidence:
    if masked == _lines(piece):
        return piece
    lines, start = masked.split("\n"), sum(line.count("\n") + 1 for line in piece.before)
    end = start + piece.text.count("\n") + 1
    text = "\n".join(lines[start:end])
    mark = piece.mark if piece.mark in text else ""
    return replace(piece, text=text, mark=mark, before=tuple(lines[:start]), after=tuple(lines[end:]))
