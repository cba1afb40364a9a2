"""Holds back an audit that is ready: after a person has put it off, and until a window has shown its size."""

from alapp.project.workspace import Workspace

_NOTICE_ANSWERS = 5
_FEWEST_PUT_OFF = 20
_SHARE_PUT_OFF = 0.25
_GROWTH_WORTH_TELLING = 1.25
_SETTING = "audit_after"


class AuditTiming:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._put_off_until: int = workspace.store.setting(_SETTING, 0)
        self._announced_until = 0
        self._announced_size = 0.0

    @property
    def answers_left(self) -> int:
        return max(self._put_off_until, self._announced_until) - self._workspace.ledger.answer_count

    def allows(self, size: int) -> bool:
        """Whether a sample of this size may be drawn now. If it is news, it is announced first."""
        if self._workspace.live and size > _GROWTH_WORTH_TELLING * self._announced_size:
            self._announced_size = size
            self._announced_until = self._workspace.ledger.answer_count + _NOTICE_ANSWERS
        return not size or self.answers_left <= 0

    def put_off(self) -> None:
        count = self._workspace.ledger.answer_count
        self._store(count + max(_FEWEST_PUT_OFF, int(_SHARE_PUT_OFF * count)))

    def hurry(self, size: int) -> None:
        self.reset()
        self._announced_size = size

    def reset(self) -> None:
        self._store(0)
        self._announced_until, self._announced_size = 0, 0

    def _store(self, until: int) -> None:
        if until != self._put_off_until:
            self._workspace.store.set_setting(_SETTING, until)
            self._put_off_until = until
