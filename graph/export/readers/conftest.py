import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright
from samples import Sample


@pytest.fixture(params=["hostile", "view", "crowded", "empty"])
def sample(request: pytest.FixtureRequest) -> Sample:
    return Sample(Path(os.environ["HEARSAY_SAMPLES"]), request.param)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"))


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A page that may load its own file and nothing else, and must run no script of that file's."""
    page = browser.new_page(offline=True)
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    yield page
    assert len(requests) == 1
    assert page.evaluate("[window.ran, document.querySelectorAll('script, parsererror').length]") == [None, 0]
    page.close()
