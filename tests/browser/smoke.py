"""What the smoke tests do in a browser that Selenium drives."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cloakdice import games

SETTLED = (
    "return [...document.querySelectorAll('[data-widget]')].every((w) => ['live', 'error'].includes(w.dataset.state))"
)


def calculate_play_and_resume(browser, host):
    def find(selector):
        WebDriverWait(browser, 90, 0.05).until(lambda _: browser.execute_script(SETTLED))
        failures = browser.find_elements(By.CSS_SELECTOR, "[data-state=error] .cd-message")
        assert [failure.text for failure in failures] == []
        found = browser.find_element(By.CSS_SELECTOR, selector)
        browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        return found

    browser.get(f"{host.url}top-secret/rules/scoring/")
    find("[aria-label='Add 60 at ×1']").click()
    assert find(".cd-ledger .total td").text == "340"
    for game_id in games.ids():
        browser.get(f"{host.url}{game_id}/play/?seed=7&bots=hard&pace=instant")
        for _ in range(6):
            click = "arguments[0].dispatchEvent(new MouseEvent('click', {bubbles: true}))"
            browser.execute_script(click, find("[data-choice]"))
        log = find(".cd-log").text
        browser.refresh()
        assert find(".cd-log").text == log != ""
