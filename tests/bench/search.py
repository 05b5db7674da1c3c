"""How often the search box puts the right rule first, on questions that it has never been given or tuned on."""

import tomllib
from pathlib import Path

from playwright.sync_api import sync_playwright

from cloakdice import games
from cloakdice.publish import rule_index
from cloakdice.publish.build import build
from cloakdice.publish.project import Project
from tests.bench.report import p95, row, table
from tests.browser.driving import Host, ask, launch, open_search

QUESTIONS = Path(__file__).parent / "unseen_questions"
TIMED_QUESTIONS = 10
TIME_KEYSTROKES = """async (question) => {
  const [field, list] = ['[data-search]', '.cd-results'].map((selector) => document.querySelector(selector));
  const times = [];
  for (let length = 1; length <= question.length; length++) {
    await new Promise(requestAnimationFrame);
    const drawn = new Promise((done) => new MutationObserver((_, watch) => (watch.disconnect(), done()))
      .observe(list, { childList: true }));
    field.value = question.slice(0, length);
    const started = performance.now();
    field.dispatchEvent(new Event('input'));
    await drawn;
    list.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}"""


def keystrokes(page, questions):
    times = [time for each in questions[:TIMED_QUESTIONS] for time in page.evaluate(TIME_KEYSTROKES, each)]
    return f"{p95(times):.0f} ms"


def share(count, total):
    return f"{count} ({count / total:.0%})"


def measure(game_ids):
    project = Project.find()
    build(project, project.served)
    rules = rule_index.scan(project.docs)
    table(
        "Search", "Game", "Questions", "Right rule first", "In the top three", "Unrelated turned away", "Keystroke, p95"
    )
    with sync_playwright() as playwright, Host(project.served) as host:
        page = launch(playwright).new_context(service_workers="block").new_page()
        for game_id in game_ids:
            listed = tomllib.loads((QUESTIONS / f"{game_id}.toml").read_text("utf-8"))
            questions = listed["questions"]
            page.goto(f"{host.url}{game_id}/glossary/")
            open_search(page)
            first = top_three = turned_away = 0
            for question, rule_ids in questions.items():
                wanted = {host.url + rules[rule_id].url for rule_id in rule_ids}
                found = ask(page, question)
                first += bool(wanted.intersection(found[:1]))
                top_three += bool(wanted.intersection(found[:3]))
            for question in listed["unrelated"]:
                ask(page, question)
                turned_away += not page.locator(".cd-results .answer").count()
            in_one_game = keystrokes(page, list(questions))
            page.goto(f"{host.url}backup/")
            open_search(page)
            row(
                games.game(game_id).title,
                len(questions),
                share(first, len(questions)),
                share(top_three, len(questions)),
                f"{turned_away} of {len(listed['unrelated'])}",
                f"{in_one_game}; {keystrokes(page, list(questions))} in all games",
            )
