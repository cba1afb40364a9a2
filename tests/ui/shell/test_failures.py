import logging

from alapp.ui.shell import failures


def test_an_unexpected_error_is_shown_once_and_logged_without_its_text(qtbot, messages, caplog):
    reporter, secret = failures.FailureReporter(), "-".join(("patient", "17"))
    with caplog.at_level(logging.ERROR):
        for _ in range(2):
            try:
                {}[secret]
            except KeyError as error:
                reporter.report(KeyError, error, error.__traceback__)
    qtbot.waitUntil(lambda: bool(messages))
    [message] = messages
    assert "is saved" in message and str(failures.log_file()) in message
    assert "KeyError" in caplog.text and secret not in caplog.text + message
