"""A state folder of the tests' own, and headless Chromium for the tests of any page."""

import gc
import os
import shutil
import sys

import pytest

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")

# Without cached bytecode, each process that a test starts would compile the whole source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The loaded packs live long, and the collector would spend its time scanning them.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEXADOME_STATE", str(tmp_path_factory.mktemp("state")))
        yield


# Not for the whole session: while Playwright runs, no other test could start an asyncio loop.
@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or the program that HEXADOME_CHROMIUM names."""
    from playwright.sync_api import sync_playwright

    named = os.environ.get("HEXADOME_CHROMIUM")
    program = next(filter(None, map(shutil.which, [named] if named else _PROGRAMS)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not installed. On Debian, `make test` installs it.")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-sync"]
        chromium = playwright.chromium.launch(executable_path=program, args=flags)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A new tab. The test fails if a script throws, breaks the page's policy or goes online."""
    context = browser.new_context(viewport={"width": 1360, "height": 900})
    context.set_default_timeout(60_000)
    complaints = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")):
            complaints.append(f"The page asked for {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    def note_response(response):
        if response.status >= 500:
            complaints.append(f"The server failed at {response.url}")

    context.on("request", note_request)
    context.on("response", note_response)
    context.on("console", note_message)
    context.on("weberror", lambda event: complaints.append(str(event.error)))
    yield context.new_page()
    context.close()
    assert complaints == []
