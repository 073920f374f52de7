import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.web.accounts.names import fold

# Latin, Greek and Cyrillic. The capital of Turkish's dotless i is another letter's too.
NAMES = st.text(st.characters(categories=["L"], max_codepoint=0x52F, exclude_characters="\u0131"))


@given(NAMES, st.sampled_from([str.upper, str.lower]), st.sampled_from(["NFC", "NFD", "NFKD"]))
def test_case_and_encoding_make_no_new_name(name, recase, form):
    name = unicodedata.normalize("NFKC", name)  # as every name is stored
    assert fold(unicodedata.normalize(form, recase(name))) == fold(name)


@pytest.mark.parametrize("pair", [("jose", "josé"), ("Åsa", "Asa"), ("ada", "ada.")])
def test_an_accent_or_a_sign_makes_a_new_name(pair):
    assert fold(pair[0]) != fold(pair[1])
