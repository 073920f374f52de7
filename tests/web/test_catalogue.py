"""Lessons and search, in a browser."""

from playwright.sync_api import expect


def test_a_lesson_shows_its_image_and_leads_to_a_problem(page):
    page.goto("/lessons/classification-metrics/")
    assert page.get_by_alt_text("A square").evaluate("image => image.naturalWidth") == 30
    page.get_by_role("link", name="it", exact=True).click()
    assert page.url.endswith("/problems/second/")


def test_search_ignores_case_and_signs_and_knows_functions(page):
    page.goto("/")
    for words, number in (("F1_MICRO", 2), ("sec-ond  task", 1), ("econd", 0)):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".problems li:visible")).to_have_count(number)
