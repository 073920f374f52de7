import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import unavailable
from tests.web.running import Site, copy_problem

# Chromium would draw its address bar's pop-ups as two more pages for each profile.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI"
# The option replaces Playwright's own, which keeps the browser predictable and off the network.
UNWANTED = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
CHROMIUM_OPTIONS = [
    "--disable-quic",
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={UNUSED},{UNWANTED}",
]


@pytest.fixture(scope="session")
def confinement(sandbox):
    """The option for a sandbox that works here."""
    return ("--sandbox", sandbox.name)


@pytest.fixture
def problems(tmp_path):
    return copy_problem(tmp_path / "problems").parent


@pytest.fixture(scope="session")
def site(tmp_path_factory, confinement):
    """Shared, so a test uses students of its own and leaves the problems as they are."""
    folder = tmp_path_factory.mktemp("site")
    problems = folder / "problems"
    copy_problem(problems)
    spec = copy_problem(problems, "second") / "problem.toml"
    text = spec.read_text().replace("Implement Micro-F1", "A <b>second</b> task")
    spec.write_text(text.replace('"easy"', '"hard"') + "\n[limits]\ncpu_seconds = 0.5\n")
    (problems / "lessons").mkdir()
    (problems / "lessons/1-classification-metrics.md").write_text(
        "# Scores\n\nHalf is $1/2$.\n\n![A square](square.svg) leads to [it](../second/).\n"
    )
    square = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"/>'
    (problems / "lessons/square.svg").write_text(square)
    with Site(folder / "data", "--problems", problems, "--jobs", 2, *confinement) as site:
        yield site


@pytest.fixture
def student(site):
    return site.student()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        unavailable("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_OPTIONS)


@pytest.fixture
def page(browser, site):
    """Fails the test if a script throws, or if any tab asks another host for anything."""
    faults = []

    def note_if_foreign(request):
        if not request.url.startswith("http://127.0.0.1:"):
            faults.append(request.url)

    with browser.new_context(base_url=site.url) as context:
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", note_if_foreign)
        yield context.new_page()
    assert not faults
