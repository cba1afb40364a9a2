"""Proves that this installation works, and leaves nothing behind."""

import os
import sys
import tempfile
import traceback
from pathlib import Path

from alapp.core.errors import AlappError
from alapp.ui import system_libraries


def run() -> int:
    before, hook = dict(os.environ), sys.excepthook
    failures: list[BaseException] = []
    # Qt hands an error in a slot or in painting to this hook, and carries on.
    sys.excepthook = lambda _kind, error, _frames: failures.append(error)
    try:
        system_libraries.check()

        from alapp.features.encoders.catalogue import install_folder
        from alapp.ui.selftest import rehearsal

        with tempfile.TemporaryDirectory(prefix="alapp-", ignore_cleanup_errors=True) as folder:
            os.environ.update(ALAPP_MODELS=str(install_folder()), ALAPP_HOME=folder)
            for line in rehearsal.rehearse(Path(folder)):
                print(line, flush=True)
    except Exception as error:
        failures.append(error)
    finally:
        sys.excepthook = hook
        for name in ("ALAPP_MODELS", "ALAPP_HOME"):
            os.environ.pop(name, None)
        os.environ.update(before)
    for failure in failures:
        text = (
            str(failure) if isinstance(failure, AlappError) else "".join(traceback.format_exception(failure))
        )
        print(text, file=sys.stderr)
    print("The self-test failed." if failures else "The self-test passed.")
    return 1 if failures else 0
