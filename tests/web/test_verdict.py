"""A report on arrays, in the browser."""

from playwright.sync_api import expect

from tests.feedback.problems import LAYER, layer_problem
from tests.web.browsing import become, write
from tests.web.running import Site


def test_wrong_cells_are_marked_and_the_input_can_be_tried(browser, confinement, tmp_path):
    (tmp_path / "problems").mkdir()
    layer_problem(tmp_path / "problems/layer")
    options = ("--problems", tmp_path / "problems", *confinement)
    with Site(tmp_path / "data", *options) as site, browser.new_context() as context:
        page = context.new_page()
        page.set_viewport_size({"width": 360, "height": 800})
        become(page, site.student(), "/problems/layer/")
        write(page, LAYER.replace("self.x.T @ upstream", "upstream.T @ self.x"))
        page.get_by_role("button", name="Submit").click()
        result = page.locator("#result")
        expect(result).to_contain_text("dx is transposed")
        expect(result.locator(".returned mark")).to_have_text(["-4.24719", "0.459013"])
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.get_by_role("button", name="Use as my input").click()
        write(page, LAYER)
        page.keyboard.press("Control+Enter")
        expect(result).to_contain_text("Right on this input")
