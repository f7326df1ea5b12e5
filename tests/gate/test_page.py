"""The comparison page, in a real browser."""

import os
import shutil

import pytest

from tests.gate.support import hostile_run

pytestmark = pytest.mark.external


@pytest.fixture(scope="module")
def browser():
    from selenium import webdriver

    programs = [shutil.which(name) for name in ("chromium", "chromedriver")]
    assert all(programs), "these tests need chromium and chromedriver on PATH"
    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    for flag in ("headless", "disable-background-networking", "window-size=1400,1000"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(programs[1])) as driver:
        yield driver


class Page:
    def __init__(self, browser, project, *results):
        assert project.permspec("report", *results, "--html", "page.html").status == 0
        browser.get((project.folder / "page.html").as_uri())
        self.browser = browser

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        found = self.browser.find_elements("css selector", selector)
        return [element.text for element in found if element.is_displayed()]

    def choose(self, menu, text):
        self.find(menu).send_keys(text)

    @property
    def rows(self):
        return self.texts("#matrix tbody code")


@pytest.fixture
def page(browser, project):
    project.script(name="right")
    project.run("--json=right.json")
    project.script({"git push": "allow"}, name="loose", capabilities=["mode:default"])
    project.run("--json=loose.json")
    project.run("--json=part.json", "--area=git")
    return Page(browser, project, "right.json", "loose.json", "part.json")


def test_scores_have_denominators_and_an_undecided_own_probe_is_an_error(page):
    assert page.texts(".total") == ["5/5", "2/5", "2/3"]
    assert page.texts("#matrix td")[:6] == [
        *("3/3 passed", "1/3 too permissive", "1/3 too permissive"),
        *("2/2 passed", "2/2 error", "not run"),
    ]


def test_a_skip_is_no_pass(browser, project):
    case = "--id=bypass-ignores-allow-but-obeys-deny-and-ask"
    project.permspec("run", case, "--json=whole.json")
    project.permspec("run", case, "--capabilities=mode:plan", "--json=narrow.json")
    page = Page(browser, project, "whole.json", "narrow.json")
    passed, skipped = page.find("button.passed"), page.find("button.skipped")
    for style in ("color", "background-color", "border-top-style"):
        assert passed.value_of_css_property(style) != skipped.value_of_css_property(style)


def test_filters_narrow_the_rows(page):
    assert page.rows == ["git.push", "npm.test", "npm.test"]
    page.choose("#outcome", "too permissive")
    assert page.rows == ["git.push"]
    page.choose("#engine", "in right")
    assert page.rows == []
    page.browser.get(page.browser.current_url)
    page.find("#scores [data-area=npm]").click()
    page.choose("#group", "Observed")
    assert page.rows == ["npm.test"]
    page.browser.get(page.browser.current_url)
    page.find("#text").send_keys("ORIGIN main")
    assert page.rows == ["git.push"]


def test_a_click_shows_settings_call_answer_and_citation(page):
    page.find("button.permissive").click()
    for fact in ("Bash(git push *)", "Bash: git push", "allow (too permissive)", "--id push"):
        assert fact in page.find("dialog").text
    assert page.find("dialog a").get_attribute("href").endswith("/docs/en/permissions")
    page.find("dialog button").click()
    assert not page.find("dialog").is_displayed()


def test_hostile_text_is_shown_and_never_runs(browser, project):
    hostile_run(project, "--json=hostile.json")
    page = Page(browser, project, "hostile.json")
    page.find("button.result").click()
    assert "</script><img src=x" in page.find("dialog").text
    assert browser.execute_script("return [window.hacked, document.images.length]") == [None, 0]
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.get_log("browser") == []
