"""Numbers and dates of any script, in the characters that their patterns expect."""

import unicodedata

import pyarrow as pa
import pyarrow.compute as pc

_MARKS = {"٪": "%", "،": ",", "٬": "", "−": "-", "–": "-", "‐": "-"}
_OTHER_DIGIT = r"(?P<digit>[^\P{Nd}0-9])"


def with_plain_digits(text: pa.Array) -> pa.Array:
    """With 0 to 9 for digits, the usual spaces and signs, and no invisible marks of writing direction."""
    if pc.all(pc.string_is_ascii(text), min_count=0).as_py():
        return text
    # NFKC normalises full-width characters and no-break spaces, but would also make 10² into 102.
    text = pc.replace_substring_regex(text, r"(\p{Nd})(⁻?\p{No})", r"\1^\2")
    text = pc.replace_substring_regex(pc.utf8_normalize(text, "NFKC"), r"\p{Cf}", "")
    for mark, plain in _MARKS.items():
        text = pc.replace_substring(text, mark, plain)
    while len(found := pc.extract_regex(text, _OTHER_DIGIT).drop_null()):
        digit = found[0]["digit"].as_py()
        # Unicode keeps each script's ten digits together and in order.
        zero = ord(digit) - unicodedata.decimal(digit, 0)
        for value in range(10):
            text = pc.replace_substring(text, chr(zero + value), str(value))
    return pc.utf8_trim_whitespace(text)
