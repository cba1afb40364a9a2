"""The certificate: its claim, its figures, and what it does not cover."""

from PySide6.QtWidgets import QApplication, QFormLayout, QWidget

from alapp.core.goals.definitions import Certificate
from alapp.core.goals.wording import certificate_caveats, certificate_facts, certified
from alapp.core.text import tr
from alapp.ui.base import plain, theme
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.dialogs import FormDialog


def show_certificate(live: LiveProject, parent: QWidget | None) -> None:
    project = live.project
    # A tuple, since a cancelled task gives `None` too.
    checked = live.run_task(parent, tr("Certificate"), lambda progress: (project.certificate(progress),))
    if checked is None:
        return
    if checked[0] is not None:
        CertificateDialog(checked[0], parent).run()
    else:
        advice = tr("There is no certificate. Set a goal that limits wrong or missed labels, and finish it.")
        plain.show_notice(parent, project.goals.withdrawn or advice)


class CertificateDialog(FormDialog):
    def __init__(self, certificate: Certificate, parent: QWidget | None = None) -> None:
        super().__init__(tr("Certificate"), parent)
        claim, facts, caveats = (
            certified(certificate),
            certificate_facts(certificate),
            certificate_caveats(certificate),
        )
        self._text = "\n".join([claim, "", *(f"{name}\t{value}" for name, value in facts), "", *caveats])
        headline = plain.label(claim, "good", wrap=True)
        headline.setFont(theme.scaled_font(self, 1.15, bold=True))
        self.add(headline)

        card = plain.Panel("card")
        table = QFormLayout(card)
        table.setHorizontalSpacing(16)
        for name, value in facts:
            table.addRow(plain.label(name, "muted"), plain.label(value, wrap=True))

        self.add(card, plain.label(tr("What it covers"), "heading"))
        for caveat in caveats:
            self.add(plain.label(caveat, wrap=True))
        self.copy = plain.button(tr("Copy as text"), self._copy)
        self.add_buttons(tr("Close"), self.copy, cancellable=False)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._text)
