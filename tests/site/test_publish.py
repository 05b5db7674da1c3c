"""The build's checks, the built pages and the server."""

import re
import shutil
import threading
from dataclasses import replace
from http.client import HTTPConnection

import pytest
from markdown import markdown

from cloakdice import games
from cloakdice.publish import booklet, checks, rule_index
from cloakdice.publish.build import build
from cloakdice.publish.markup import Library, Rulebook
from cloakdice.publish.passages import Passage, passages
from cloakdice.publish.project import BuildError, Project
from cloakdice.publish.serve import listen
from cloakdice.teaching import scenario

PROJECT = Project.find()


@pytest.fixture
def docs(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "ids", lambda: ["top-secret"])
    return shutil.copytree(PROJECT.docs, tmp_path / "docs")


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def render(text):
    icons = PROJECT.node / "node_modules/@iconify-json/game-icons/icons.json"
    library = Library(PROJECT.docs, icons, rule_index.scan(PROJECT.docs), {})
    return markdown(text, extensions=["attr_list", "fenced_code", Rulebook(library)])


def test_the_build_fails_on_a_rule_that_the_engine_cites_and_no_page_states(docs):
    edit(docs / "top-secret/rules/mole.md", "{top-secret.race-order ruling}", "")
    with pytest.raises(BuildError, match=r'unknown rule "top-secret\.race-order"'):
        checks.check(docs)


def test_the_build_fails_on_a_printed_rule_with_no_place_in_the_booklet(docs):
    edit(docs / "top-secret/rules/mole.md", "{top-secret.race-order ruling}", "{top-secret.race-order printed}")
    with pytest.raises(BuildError, match=r"say where top-secret\.race-order is printed"):
        checks.check(docs)


def test_the_build_fails_on_a_rule_page_without_a_widget(docs):
    edit(docs / "top-secret/rules/round.md", "```widget", "```text")
    with pytest.raises(BuildError, match=r"round\.md: a rule page needs at least one widget"):
        checks.check(docs)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (
            "booklet.toml",
            "[[sections]]",
            '[[sections]]\ntitle = "Variants"\n\n[[sections]]',
            "no rule is printed at Variants",
        ),
        ("rules/mole.md", "race-order ruling}", "race-order printed: Variants 2}", "unknown section of the booklet"),
        ("rules/mole.md", "race-order ruling}", "race-order printed: Play 9}", "unknown part of “Play”"),
        ("rulebook.md", "{{ rule top-secret.mole }}", "", r"leaves out these rules: top-secret\.mole"),
        ("rulebook.md", "{{ rule top-secret.mole }}", "{{ rule top-secret.mole }}\n" * 2, "holds these rules twice"),
        ("asked.toml", "\n[mole]\n", '\n[mole]\n"tunnels" = ["why"]\n', "no sentence of top-secret.mole holds"),
        ("rules/mole.md", "\n# ", '\n```widget\nbox = "top-secret"\n```\n\n# ', "state a rule before the first widget"),
    ],
)
def test_the_build_fails_when_the_booklet_the_rulebook_or_the_phrasings_part_from_the_rules(
    docs, file, old, new, cause
):
    edit(docs / "top-secret" / file, old, new)
    with pytest.raises(BuildError, match=cause):
        checks.check(docs)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mistakes": ()}, "no mistake explains this failed line"),
        ({"success": "That is worth $500."}, "instead of typing a number"),
        ({"goal": "Play a mole."}, "“Mole” is used before a beat teaches it"),
        ({"beats": (scenario.Beat("word " * 30),)}, "words at most"),
    ],
)
def test_the_build_fails_on_a_lesson_that_could_mislead(docs, tmp_path, monkeypatch, change, cause):
    broken = replace(scenario.lessons(games.game("top-secret"))[0], **change)
    monkeypatch.setattr(scenario, "lessons", lambda game: [broken])
    with pytest.raises(BuildError, match=cause):
        checks.check_lessons(replace(PROJECT, root=tmp_path, cache=tmp_path))


def test_a_stamp_may_cite_lists_and_ranges_of_places():
    turn, ending = booklet.Section("Turn", ("1", "2A", "2B", "3", "4")), booklet.Section("The End")
    rule = replace(next(iter(rule_index.scan(PROJECT.docs).values())), printed_at="Turn 1–2, 4, The End")
    places = booklet.Booklet((turn, ending)).places(rule)
    assert list(map(str, places)) == ["Turn 1", "Turn 2A", "Turn 2B", "Turn 4", "The End"]


def test_a_rule_is_split_into_the_sentences_that_the_search_quotes():
    text = "Start on **St. Louis**. Take [cash](rule:x).\n\nMay I?\n: No.\n\n| Class | Fee |\n|---|---|\n| A | 5 |"
    assert passages(text) == [
        Passage(["Start on St. Louis.", "Take cash."]),
        Passage(["No."], "May I?"),
        Passage(["Class: A · Fee: 5"]),
    ]


def test_the_build_fails_on_a_solution_that_misses_its_goal(docs, monkeypatch):
    broken = replace(scenario.load(games.game("top-secret"), "first-pair"), solution=("play:20", "bank", "play:20"))
    monkeypatch.setattr(scenario, "load_all", lambda game: [broken])
    with pytest.raises(BuildError, match=r"first-pair\.solution: does not reach the goal"):
        checks.check(docs)


def test_the_build_fails_on_an_enforced_rule_that_nothing_triggers(docs, monkeypatch):
    others = [each for each in scenario.load_all(games.game("top-secret")) if each.name != "shout"]
    monkeypatch.setattr(scenario, "load_all", lambda game: others)
    with pytest.raises(BuildError, match=r"no scenario or lesson triggers these rules: top-secret\.shout$"):
        checks.check(docs)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[x](rule:top-secret.bom)", 'did you mean "top-secret.bomb"'),
        ("{{ top-secret.penalty }}", "unknown figure"),
        ('```widget\ncalculator = "top-secret.score"\ninput = { single = ["x"] }\n```', r"single\[0\]"),
        ('```widget\ncalculator = "top-secret.score"\n```\n\n' * 2, "give one its own key"),
    ],
)
def test_a_mistake_in_a_page_names_the_page_and_the_cause(text, cause):
    with pytest.raises(BuildError, match=f"in “Page”.*{cause}"):
        render(f"# Page\n\n{text}")


def test_one_block_bakes_a_widget_with_its_answer():
    html = render('```widget\ncalculator = "top-secret.score"\ninput = { double = [[35, "agent"]] }\n```')
    assert 'data-widget="calculator" data-state="static"' in html
    assert "<td>140</td>" in html


def test_figures_come_from_the_engine_and_a_stand_in_says_so_but_code_is_left_alone():
    html = render("{{ top-secret.low_pair }}; {{ top-secret.agent_mix }}; `{{ top-secret.low }}`")
    assert re.sub("<[^>]*>", "", html) == "80; 1 special agent, 1 assassin and 3 moles stand-in; {{ top-secret.low }}"


def test_a_glossary_term_is_explained_at_its_first_use_in_a_rule():
    html = render("## Theft {top-secret.mole printed}\n\nMoles steal, and *then* the loot lands; a mole is spent.")
    assert re.findall(r'<span class="cd-term"[^>]*>(\w+)', html) == ["Moles", "loot"]
    assert "Moles steal, and then the loot lands; a mole is spent." in re.sub("<[^>]*>", "", html)


def test_a_rebuild_with_nothing_changed_writes_nothing(built):
    before = (built / "index.html").stat().st_mtime_ns
    build(PROJECT, built)
    assert (built / "index.html").stat().st_mtime_ns == before


@pytest.mark.parametrize("game_id", games.ids())
def test_every_game_has_its_pages(built, game_id):
    for page in ("", "rulings", "learn", "play", "aid", "box", "practice", "glossary", "scenarios", "show"):
        assert (built / game_id / page / "index.html").is_file(), page


def test_the_server_binds_to_loopback_and_serves_only_its_folder(tmp_path):
    site = tmp_path / "site"
    (site / "empty").mkdir(parents=True)
    (site / "index.html").write_text("home")
    (tmp_path / "outside.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "outside.txt")
    with listen(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        statuses = []
        for path in ("/", "/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/empty/"):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path)
            statuses.append(connection.getresponse().status)
        server.shutdown()
    assert (server.server_address[0], statuses) == ("127.0.0.1", [200, 404, 404, 404, 404])


def test_the_manual_shows_the_files_of_its_example(built):
    text = re.sub(r"<[^>]*>", "", (built / "manual/adding-a-game/index.html").read_text("utf-8"))
    assert "GAME = " in text
    assert "EXHIBIT = " in text
    assert "--8" not in text


def test_the_site_carries_the_notices_of_what_it_ships(built):
    notices = (built / "licences.txt").read_text("utf-8-sig")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Emscripten", "Martin Donath", "idiomorph"):
        assert words in notices
    assert "SIL OPEN FONT LICENSE" in notices.upper()


def test_the_styles_have_what_the_oldest_browsers_need(built):
    (styles,) = (file.read_text("utf-8") for file in built.glob("assets/cloakdice/site-*.css"))
    assert "light-dark(" not in styles
    assert styles.count("-webkit-user-select") * 2 == styles.count("user-select") > 0
