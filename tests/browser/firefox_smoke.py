"""One smoke test in Firefox. It is not collected by default; the architecture page says how to run it."""

import shutil

from selenium import webdriver

from tests.browser.smoke import calculate_play_and_resume


def test_a_calculator_answers_and_each_game_is_played_and_resumed(host):
    driver = shutil.which("geckodriver")
    assert driver, "install geckodriver and Firefox"
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        calculate_play_and_resume(firefox, host)
