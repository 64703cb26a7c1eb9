"""Firefox and WebKit, driven by Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.support.web.engines import missing, programs


@contextmanager
def firefox(paths):
    options = webdriver.FirefoxOptions()
    options.binary_location = paths["firefox"]
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(paths["geckodriver"])) as driver:
        yield driver


@contextmanager
def webkit(paths):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = paths["MiniBrowser"]
    options.add_argument("--automation")
    command = [paths["Xvfb"], "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            # Compositing in software starves the worker.
            variables = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(
                paths["WebKitWebDriver"], env=os.environ | variables
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(
    params=[pytest.param(start, marks=pytest.mark.long) for start in (firefox, webkit)],
    ids=lambda start: start.__name__,
)
def driver(request):
    engine = request.param.__name__
    if lacking := missing(engine):
        pytest.skip(f"{engine} needs {', '.join(lacking)}: python tests/run.py --install-browsers")
    with request.param(programs(engine)) as driver:
        driver.command_executor.client_config.timeout = 120  # A lost reply must fail, not hang.
        driver.set_window_size(1280, 900)
        yield driver
