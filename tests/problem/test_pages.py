"""Links and images in an author's pages."""

import pytest

from judge.errors import ProblemError
from judge.problem.pages import Link, embedded, images, links


def test_links_between_files_are_found_and_code_and_addresses_are_not():
    page = """[a](../adam/) [b [c]](4-numerics.md) ![d](<my file.png> "title") ![e](my%20file.png)
    `x[0](../adam/)` [f](https://example.org/1-a.md) ![g](https://example.org/a.png)"""
    assert list(links(page)) == [
        ("problem", "a", "adam"),
        ("lesson", "b [c]", "numerics"),
        ("image", "d", "my file.png"),
        ("image", "e", "my file.png"),
    ]


@pytest.mark.parametrize(
    "target", ["reference.py", "../outside.png", "link.png", "no.png", "big.png"]
)
def test_a_page_can_show_no_file_but_a_small_image_in_its_own_folder(target, tmp_path):
    (folder := tmp_path / "problem").mkdir()
    for path in (folder / "reference.py", tmp_path / "outside.png", folder / "fine.png"):
        path.write_text("content")
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "big.png").write_bytes(bytes(3 << 20))
    assert embedded(folder, Link("image", "alt", "fine.png")).endswith("png;base64,Y29udGVudA==)")
    assert embedded(folder, Link("image", "alt", target)) == "alt"
    with pytest.raises(ProblemError):
        images(folder, f"![alt]({target})")
