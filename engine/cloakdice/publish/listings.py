"""Markdown that is written from the engine and the rule index, so that it cannot fall out of date."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import htpy as h
import tomli_w

from cloakdice import games
from cloakdice.core.game import AnyGame
from cloakdice.drawing import parts
from cloakdice.drawing.exhibit import Exhibit
from cloakdice.formats.options import describe
from cloakdice.formats.records import Misses, Progress
from cloakdice.publish.booklet import Place
from cloakdice.publish.passages import plain
from cloakdice.publish.rule_index import Rule
from cloakdice.teaching import guide, mastery, scenario

PLAY_AT_ONCE = "?now=on"


def _exhibits() -> list[Exhibit[Any]]:
    return sorted(map(games.exhibit, games.ids()), key=lambda exhibit: exhibit.order)


def today(docs: Path) -> str:
    """Links to today's challenges. The shell adds the game in progress and the next lesson."""
    links = []
    for exhibit in _exhibits():
        game = exhibit.game
        lessons = [(lesson.name, lesson.title) for lesson in scenario.lessons(game)]
        if (docs / game.id / "daily.md").is_file():
            data = {"data-game": game.id, "data-title": game.title, "data-lessons": json.dumps(lessons)}
            links.append(
                h.a(".cd-offer", data, href=f"{game.id}/daily/")[parts.icon(exhibit.emblem), h.span[game.title]]
            )
    challenges = h.div(".cd-offers", role="group", aria_label="Today’s challenges")[h.b["Today’s challenges"], links]
    return f"<div>{h.cd_today[challenges]}</div>"


def game_cards(docs: Path) -> str:
    cards = []
    for exhibit in _exhibits():
        game = exhibit.game
        first_game = (
            f"[Guided first game](/{game.id}/play.md?guided=on){{.cd-button .first}} " if guide.exists(game) else ""
        )
        links = {"Learn": "learn", "Play": "play", "Rules": "index"}
        pages = {words: f"{game.id}/{page}.md" for words, page in links.items()}
        buttons = " ".join(
            f"[{words}](/{page}{PLAY_AT_ONCE if words == 'Play' else ''}){{.cd-button}}"
            for words, page in pages.items()
            if (docs / page).is_file()
        )
        lessons = " ".join(scenario.names(game, "lessons"))
        progress = h.cd_progress(data_game=game.id, data_lessons=lessons) if lessons else ""
        cards.append(
            f'<div class="cd-game" data-game="{game.id}" markdown>\n'
            f"{parts.icon(exhibit.emblem)} **{game.title}**\n\n{exhibit.pitch}\n\n"
            f"<small>{exhibit.players} players · {exhibit.credit}</small>\n\n{progress}\n\n"
            f"{first_game}{buttons}\n</div>"
        )
    return '<div class="cd-games" markdown>\n' + "\n".join(cards) + "\n</div>"


def rulings(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """Every house rule, ruling and stand-in of a game, as stated on its rule page."""
    printed = {option.rule for option in describe(game.options_type) if option.printed is not None}
    switched = {option.rule for option in describe(game.options_type) if option.house_rule and option.printed is None}
    groups: dict[str, list[Rule]] = {
        "House rules": [],
        "Printed rules that you can turn on": [],
        "Other rulings": [],
        "Stand-ins": [],
    }
    for rule in index.values():
        if rule.id in switched:
            groups["House rules"].append(rule)
        elif rule.id in printed:
            groups["Printed rules that you can turn on"].append(rule)
        elif rule.game == game.id and rule.source in ("ruling", "stand-in"):
            groups["Other rulings" if rule.source == "ruling" else "Stand-ins"].append(rule)
    sections = []
    for title, rules in groups.items():
        sections += [f"## {title} {{#all-{title.split()[-1].lower()}}}"] if rules else []
        for rule in rules:
            sections.append(f"### {rule.title} {{{rule.id} {rule.source}}}\n\n{rule.text}")
            sections.append(f"<small>[See it in its place](rule:{rule.id})</small>")
    return "\n\n".join(sections)


def booklet_index(index: Mapping[Place, Sequence[Rule]]) -> str:
    """The rules at each place of the printed booklet, in its order."""
    rows = ["| In the booklet | Rules |", "|---|---|"]
    for place, rules in index.items():
        is_first = next(each for each in index if each.section == place.section) == place
        about = f" ({place.section.about})" if place.section.about and is_first else ""
        links = " · ".join(f"[{rule.title}](rule:{rule.id})" for rule in rules)
        rows.append(f"| {place}{about} | {links} |")
    return "\n".join(rows)


def public_names(game: AnyGame) -> str:
    """What programs and addresses call a game's rivals, options and choices."""
    groups = {
        "Rivals": [rival.id for rival in game.rivals],
        "Options": [option.name for option in describe(game.options_type)],
        "Choices": [kind.ID for kind in game.choice_types],
    }
    rows = [f"| {title} | {', '.join(f'`{name}`' for name in names)} |" for title, names in groups.items()]
    return "\n".join([f"| {game.title} | Names |", "|---|---|", *rows])


def scenarios(game: AnyGame) -> str:
    return f'```widget\npuzzles = "{game.id}"\n```'


def progress(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """The engine knows rules only by their ids, so the widget is given their titles."""
    taught = mastery.survey(game, Progress(), Misses())
    spec = {"mastery": game.id, "input": {each.rule: plain(index[each.rule].title) for each in taught}}
    return f"```widget\n{tomli_w.dumps(spec)}```"
