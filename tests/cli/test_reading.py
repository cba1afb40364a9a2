import json

import pytest

from alapp.cli.main import run


@pytest.mark.parametrize(
    ("flags", "items"),
    [([], 3), (["--put-back", "totals"], 4), (["--put-back", "all"], 5), (["--text-files", "lines"], 6)],
)
def test_flags_correct_what_the_items_are(tmp_path, capsys, flags, items):
    (tmp_path / "a.txt").write_text("part\tmass\n\tkg\nnut\t2\nbolt\t5\npin\t1\nTotal\t8\n")
    assert run(["inspect", str(tmp_path / "a.txt"), "--json", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["items"] == items
