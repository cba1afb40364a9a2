import pytest

from alapp.pool.values.label_cells import meanings


@pytest.mark.parametrize(
    ("cell", "classes"),
    [
        ("[np.str_('owl')]", ("owl",)),
        ("(u'owl', u'tit')", ("owl", "tit")),
        ("[np.int64(3)]", ("3",)),
        ("['b', 'u']", ("b", "u")),
    ],
)
def test_members_lose_the_marks_of_their_types(cell, classes):
    assert meanings([cell]) == {cell: classes}


def test_sodium_is_a_class_among_elements():
    assert meanings(["Na", "Mg", "P"]) == {}
    assert meanings(["Na", "Yes", "No"]) == {"Na": ()}
