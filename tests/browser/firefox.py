"""An ordinary Firefox, driven through Marionette. Playwright needs a build of its own."""

import json
import subprocess
from contextlib import contextmanager
from urllib.parse import urlencode

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

PREFERENCES = {
    "marionette.port": 0,  # any free one, which Firefox writes into the profile
    # No name resolves and no service calls home. The pages are on 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # Fewer processes start sooner.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.download.folderList": 2,  # that is, browser.download.dir
    "browser.download.alwaysOpenPanel": False,
}
NOT_YET = (
    errors.ElementClickInterceptedException,
    errors.ElementNotInteractableException,
    errors.StaleElementException,
)


def until(condition, what):
    wait = Wait(None, timeout=90, interval=0.25, ignored_exceptions=NOT_YET)
    return wait.until(lambda _: condition(), message=f"waiting for {what}")


@contextmanager
def running_firefox(program, folder):
    profile, downloads = folder / "profile", folder / "downloads"
    profile.mkdir()
    downloads.mkdir()
    preferences = PREFERENCES | {"browser.download.dir": str(downloads)}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            port = profile / "MarionetteActivePort"
            number = until(lambda: port.exists() and port.read_text(), "Firefox to start")
            driver = Marionette("127.0.0.1", port=int(number))
            driver.start_session()
            driver.set_window_rect(width=1280, height=1000)
            yield Firefox(driver, downloads)
            driver.delete_session()
        finally:
            process.terminate()


class Firefox:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def opens(self, site, **address):
        self.driver.navigate(f"{site.url}studio/?{urlencode(address)}")

    def find(self, xpath, action=lambda element: None):
        """The action is retried too, since the page may redraw or cover what was just found."""

        def attempt():
            found = self.driver.find_elements(By.XPATH, xpath)
            if visible := next((element for element in found if element.is_displayed()), None):
                action(visible)
            return visible

        until(attempt, xpath)

    def says(self, words):
        until(lambda: words in self.driver.execute_script("return document.body.innerText"), words)

    def press(self, *labels):
        for label in labels:
            xpath = f'//*[self::button or self::a][descendant::text() = "{label}"]'
            self.find(xpath, lambda button: button.click())

    def click(self, *squares):
        for square in squares:
            self.find(f'//*[@data-square = "{square}"]', lambda cell: cell.click())

    def types(self, label, text):
        labelled = f'@aria-label = "{label}" or @id = //label[. = "{label}"]/@for'
        self.find(f"//*[{labelled}][not(@readonly)]", lambda field: field.send_keys(text))

    def pastes(self, text):
        """Into the dialog's box. Typing so much would be slow."""
        script = "arguments[0].value = arguments[1]"
        self.find("//dialog//textarea", lambda box: self.driver.execute_script(script, [box, text]))

    def sends(self):
        earlier = set(self.downloads.iterdir())
        self.press("Send my changes")

        def arrived():
            new = set(self.downloads.glob("*.json")) - earlier
            return next((path for path in new if path.stat().st_size), None)

        path = until(arrived, "the download")
        self.press("I have sent it")
        return path
