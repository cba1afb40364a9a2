import pytest

from alapp.core.errors import AlappError
from alapp.core.sources import ReadOptions
from alapp.pool.reading import read_source
from tests.pool.as_read import rows, said


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        *(
            ("café", encoding)
            for encoding in ("cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")
        ),
        ("苹果和香蕉", "gbk"),
        ("Привет мир", "cp1251"),
        ("a\x0bb\x01", "utf-8"),
    ],
)
def test_encodings(saved, word, encoding):
    pool = read_source(saved(f"id,name\n1,{word}\n2,tea\n", encoding))
    assert (pool.columns[0].header, rows(pool)) == ("id", [["1", word], ["2", "tea"]])


def test_a_guessed_encoding_is_reported_and_can_be_overruled(saved):
    path = saved("id,name\n1,café\n", "mac-roman")
    assert "encoding" in said(read_source(path))
    assert rows(read_source(path, ReadOptions(encoding="mac-roman"))) == [["1", "café"]]
    with pytest.raises(AlappError, match=r"table\.csv.*utf-8"):
        read_source(path, ReadOptions(encoding="utf-8"))


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16"])
def test_a_long_file_is_decoded_whole(saved, encoding):
    notes = [f"焊缝有裂纹\r\n第{number}号" for number in range(12_000)]
    path = saved("id,note\r\n" + "".join(f'{at},"{note}"\r\n' for at, note in enumerate(notes)), encoding)
    assert read_source(path, ReadOptions(encoding=encoding)).cells["note"].to_pylist() == notes


@pytest.mark.parametrize(
    ("remark", "encoding"),
    [
        *(("Größe geändert, für später", each) for each in ("utf-8", "cp1252", "utf-16-le", "utf-32")),
        ("Genève", "cp1252"),
        ("焊缝有裂纹，需要返工", "gbk"),
        ("трещина в сварном шве", "cp1251"),
    ],
)
def test_letters_that_first_come_late_in_a_file_decide_its_encoding(saved, remark, encoding):
    text = "n;remark\n" + "1;the weld was checked and found to be sound\n" * 110_000 + f"2;{remark}\n" * 5
    assert read_source(saved(text, encoding)).cells["remark"][-1].as_py() == remark


def test_an_early_letter_that_fits_two_code_pages_leaves_the_choice_to_later_ones(saved):
    remark = "Příliš žluťoučký kůň úpěl ďábelské ódy"
    text = "n;remark\n0;Müller\n" + f"1;{'plain ' * 200}\n" * 2000 + f"2;{remark}\n" * 50
    assert read_source(saved(text, "cp1250")).row(2050)[1][1] == remark
