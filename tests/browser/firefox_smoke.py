"""One smoke test in Firefox. It is not collected by default; the manual's page on testing says how to run it."""

import shutil

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cloakdice import games

SETTLED = (
    "return [...document.querySelectorAll('[data-widget]')].every((w) => ['live', 'error'].includes(w.dataset.state))"
)


def test_a_calculator_answers_and_each_game_is_played_and_resumed(host):
    driver = shutil.which("geckodriver")
    assert driver, "install geckodriver and Firefox"
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:

        def find(selector):
            WebDriverWait(firefox, 90, 0.05).until(lambda _: firefox.execute_script(SETTLED))
            assert [
                failed.text for failed in firefox.find_elements(By.CSS_SELECTOR, "[data-state=error] .cd-message")
            ] == []
            return firefox.find_element(By.CSS_SELECTOR, selector)

        firefox.get(f"{host.url}top-secret/rules/scoring/")
        find("[aria-label='Add 60 at ×1']").click()
        assert find(".cd-ledger .total td").text == "340"
        for game_id in games.ids():
            firefox.get(f"{host.url}{game_id}/play/?seed=7&bots=hard&pace=instant")
            for _ in range(6):
                find("button[data-choice]").click()
            log = find(".cd-log").text
            firefox.refresh()
            assert find(".cd-log").text == log != ""
