import pytest

import alapp
from tests.project.screening.records import review_records, write_ris


@pytest.fixture
def review(tmp_path):
    """Opens a project on RIS records, or on a file."""
    opened = []

    def open_review(*records, source=None, classes=("include", "exclude"), **options):
        path = tmp_path / f"review{len(opened)}.alapp"
        source = source or write_ris(path.with_suffix(".ris"), *records)
        opened.append(alapp.Project.create(path, source, classes=classes, **options))
        return opened[-1]

    yield open_review
    for project in opened:
        project.close()


@pytest.fixture
def certified(review):
    """A certified stop, with ten records that a second database lists too, and the true decisions."""
    records, truth = review_records(600)
    again = [each.replace("ER  -", "PY  - 2020\nER  -") for each in records[:80:8]]
    truth |= {str(601 + at): "include" for at in range(10)}
    project = review(*records, *again)
    for key in ("1", "2"):
        project.label(key, truth[key])
    project.set_goal(alapp.MissBound(["include"], 0.2))
    while project.certificate() is None:
        project.wait()
        for query in project.next(20):
            project.label(query.key, truth[query.key])
    return project, truth
