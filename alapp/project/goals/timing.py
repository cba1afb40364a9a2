"""Holds back an audit that is ready: after a person has put it off, and until a window has shown its size."""

from alapp.jobs.background import Background
from alapp.project.state.label_state import LabelState

_NOTICE_ANSWERS = 5
_FEWEST_PUT_OFF = 20
_SHARE_PUT_OFF = 0.25
_GROWTH_WORTH_TELLING = 1.25
_SETTING = "audit_after"


class AuditTiming:
    def __init__(self, state: LabelState, background: Background) -> None:
        self._state = state
        self._background = background
        self._put_off_until: int = state.setting(_SETTING, 0)
        self._announced_until = 0
        self._announced_size = 0.0

    @property
    def answers_left(self) -> int:
        return max(self._put_off_until, self._announced_until) - self._state.ledger.answer_count

    def allows(self, size: int) -> bool:
        """Whether a sample of this size may be drawn now. If it is news, it is announced first."""
        if self._background.live and size > _GROWTH_WORTH_TELLING * self._announced_size:
            self._announced_size = size
            self._announced_until = self._state.ledger.answer_count + _NOTICE_ANSWERS
        return not size or self.answers_left <= 0

    def put_off(self) -> None:
        count = self._state.ledger.answer_count
        self._store(count + max(_FEWEST_PUT_OFF, int(_SHARE_PUT_OFF * count)))

    def hurry(self, size: int) -> None:
        self.reset()
        self._announced_size = size

    def reset(self) -> None:
        self._store(0)
        self._announced_until, self._announced_size = 0, 0

    def _store(self, until: int) -> None:
        if until != self._put_off_until:
            self._state.set_setting(_SETTING, until)
            self._put_off_until = until
