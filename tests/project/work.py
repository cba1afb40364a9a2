"""A project and someone who knows the true answers."""

import alapp
from alapp.core.goals.definitions import Phase
from tests.samples import read_csv

CLASSES = ("a", "b", "c")


class Work:
    def __init__(self, project, truth, source):
        self.project, self.truth, self.source = project, truth, source

    @property
    def phase(self):
        return self.project.goals.outlook().phase

    def wrong(self, key):
        return next(name for name in self.project.classes.names if name != self.truth[key])

    def answer(self, queries, *, wrongly=0):
        """In one step. The first `wrongly` get a wrong class."""
        names = [
            self.wrong(q.key) if place < wrongly else self.truth[q.key] for place, q in enumerate(queries)
        ]
        self.project.answers.give({query.item: name for query, name in zip(queries, names, strict=True)})

    def until(self, condition, batch=20):
        """Answers until the condition holds or nothing is asked. Returns how many answers the project has."""
        self.project.wait()
        while (queries := self.project.next(batch)) and not condition():
            self.answer(queries)
            self.project.wait()
        return len(self.project.labels())

    def finish(self, batch=20):
        return self.until(lambda: False, batch)

    def reach_audit(self):
        """Returns all of the audit's questions."""
        self.until(lambda: self.phase == Phase.AUDIT)
        assert self.phase == Phase.AUDIT
        return self.project.next(100_000)

    def certify(self):
        sample = self.reach_audit()
        self.answer(sample[:-1])
        self.answer(sample[-1:])
        assert self.project.certificate() is not None
        return sample

    def reopen(self):
        self.project.close()
        self.project = alapp.Project.open(self.project.path)
        return self.project

    def exported(self, **options):
        path = self.project.path.with_suffix(".out.csv")
        self.project.export(path, **options)
        return {str(number): row for number, row in enumerate(read_csv(path), 1)}
