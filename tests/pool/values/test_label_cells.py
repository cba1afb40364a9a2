import pytest

from alapp.pool.values.label_cells import special_cells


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
    assert special_cells([cell]) == {cell: classes}


def test_sodium_is_a_class_among_elements():
    assert special_cells(["Na", "Mg", "P"]) == {}
    assert special_cells(["Na", "Yes", "No"]) == {"Na": ()}
