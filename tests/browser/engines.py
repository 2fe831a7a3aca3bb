"""Firefox, and WebKitGTK (Safari's engine, but not Safari), through Selenium."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.keys import Keys

from tests.browser.lab import PATIENCE, WATCH_PAGE, WINDOW, wait_until

_FIREFOX_STAYS_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}
# What a press meets while its page is still changing.
_NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
_SHOWING = """const showing = (selector) => [...document.querySelectorAll(selector)].filter((el) => {
  const { width, height } = el.getBoundingClientRect();
  return width > 1 && height > 1 && getComputedStyle(el).visibility === "visible";
});"""
_CONTROL = """const [selector, name] = arguments;
const names = (el) => [el.getAttribute("aria-label"), el.innerText, el.labels?.[0]?.innerText];
const usable = showing(selector).filter((el) => !el.disabled);
const named = (fits) => usable.find((el) => names(el).some((each) => each && fits(each.trim())));
return named((each) => each === name) ?? named((each) => each.startsWith(name));"""


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on the PATH")


def _environment(folder, **more):
    """The browser's profile and caches go under `folder`."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {**own, "HOME": str(folder), **more}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in _FIREFOX_STAYS_OFFLINE.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        yield Window(driver, driver.save_screenshot)


@contextmanager
def _virtual_screen():
    size = f"{WINDOW['width']}x{WINDOW['height']}x24"
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    program = _program("WebKitWebDriver")
    owner = subprocess.check_output([_program("dpkg"), "-S", "*/webkit2gtk-4.*/MiniBrowser"], text=True)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = owner.split()[-1]
    options.add_argument("--automation")
    with _virtual_screen() as display:
        environment = _environment(folder, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1")
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            # Its own screenshots hang.
            yield Window(driver, lambda path: ImageGrab.grab(xdisplay=display).save(path))


class Window:
    """Somebody at a browser. They can press and read only what shows."""

    def __init__(self, driver, screenshot):
        self.driver, self.screenshot = driver, screenshot
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(**WINDOW)

    def script(self, body, *arguments):
        return self.driver.execute_script(_SHOWING + body, *arguments)

    def open_notebook(self, server, name):
        """In JupyterLab, with its cells run."""
        self.driver.get(f"{server.url}lab/tree/{name}?reset&token={server.token}")
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        ready = f"return {kernel}?.status === 'idle' && !showing('#jupyterlab-splash').length"
        wait_until(lambda: self.script(ready), "the kernel")
        self.script("jupyterapp.commands.execute('notebook:run-all-cells')")

    def open_app(self, server, name):
        self.driver.get(f"{server.url}voila/render/{name}?token={server.token}")

    @contextmanager
    def on_a_phone(self, url):
        """In a second, narrow window. The first stays open."""
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")
        self.driver.set_window_size(400, WINDOW["height"])
        self.driver.get(url)
        yield
        self.driver.close()
        self.driver.switch_to.window(first)

    def text(self, selector):
        return " ".join(self.script("return showing(arguments[0]).map((el) => el.innerText)", selector))

    def sees(self, words, selector=".dg-body"):
        with suppress(AssertionError):
            wait_until(lambda: words in self.text(selector), words)
            return
        pytest.fail(f"No {words!r} shows in {selector}. The page says: {self.text('body')}")

    def showing(self, selector):
        return wait_until(lambda: self.script("return showing(arguments[0])", selector), selector)

    def sees_a_picture(self, selector):
        loaded = "return showing(arguments[0]).some((el) => el.naturalWidth || el.matches('svg'))"
        wait_until(lambda: self.script(loaded, selector), f"a picture at {selector}")

    def _use(self, selector, name, action):
        def used():
            with suppress(*_NOT_YET):
                if control := self.script(_CONTROL, selector, name):
                    action(control)
                    return True
            return False

        wait_until(used, f"{name!r} to be usable")

    def press(self, name, selector=":is(.dg, main) button"):
        def click(button):
            self.script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", button)
            place = button.rect
            self.script(f"{WATCH_PAGE}; return watched.readyToPress(null)")
            # These drivers click where the button was, even if the page is still moving.
            time.sleep(0.15)
            if button.rect != place:
                raise exceptions.ElementNotInteractableException
            button.click()

        self._use(selector, name, click)

    def fill(self, label, text, enter=False):
        def type_in(box):
            # A new page moves the focus as it settles, and a new window takes a moment to hear keys.
            self.script(f"{WATCH_PAGE}; return watched.readyToPress(null)")
            box.click()
            if box.get_property("value"):
                box.clear()
            box.send_keys(text)
            if self.script("return document.activeElement.value") != text:
                raise exceptions.ElementNotInteractableException
            if enter:
                box.send_keys(Keys.ENTER)

        self._use("input, textarea", label, type_in)
