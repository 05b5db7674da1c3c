"""Markdown that is written from the engine and the rule index, so that it cannot fall out of date."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.publish.rule_index import Rule
from cloakdice.widgets import parts


def game_cards(docs: Path) -> str:
    cards = []
    for exhibit in sorted(map(games.exhibit, games.ids()), key=lambda exhibit: exhibit.order):
        game = exhibit.game
        links = {"Learn": "learn", "Play": "play", "Rules": "index"}
        pages = {words: f"{game.id}/{page}.md" for words, page in links.items()}
        buttons = " ".join(
            f"[{words}](/{page}){{.cd-button}}" for words, page in pages.items() if (docs / page).is_file()
        )
        lessons = " ".join(scenario.names(game, "lessons"))
        progress = h.cd_progress(data_game=game.id, data_lessons=lessons) if lessons else ""
        cards.append(
            f'<div class="cd-game" data-game="{game.id}" markdown>\n'
            f"{parts.icon(exhibit.emblem)} **{game.title}**\n\n{exhibit.pitch}\n\n"
            f"<small>{exhibit.players} players · {exhibit.credit}</small>\n\n{progress}\n\n{buttons}\n</div>"
        )
    return '<div class="cd-games" markdown>\n' + "\n".join(cards) + "\n</div>"


def rulings(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """Every house rule, ruling and stand-in of a game, as stated on its rule page."""
    switched = {option.rule for option in describe(game.options_type) if option.house_rule}
    groups: dict[str, list[Rule]] = {"House rules": [], "Other rulings": [], "Stand-ins": []}
    for rule in index.values():
        if rule.id in switched:
            groups["House rules"].append(rule)
        elif rule.game == game.id and rule.source in ("ruling", "stand-in"):
            groups["Other rulings" if rule.source == "ruling" else "Stand-ins"].append(rule)
    sections = []
    for title, rules in groups.items():
        sections += [f"## {title} {{#all-{title.split()[-1].lower()}}}"] if rules else []
        for rule in rules:
            sections.append(f"### {rule.title} {{{rule.id} {rule.source}}}\n\n{rule.text}")
            sections.append(f"<small>[See it in its place](rule:{rule.id})</small>")
    return "\n\n".join(sections)


def scenarios(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """Every scenario of a game, in the order of its `order` field."""
    sections = []
    for each in sorted((scenario.load(game, name) for name in scenario.names(game)), key=lambda each: each.order):
        taught = ", ".join(f"[{index[rule].title}](rule:{rule})" for rule in each.teaches)
        sections.append(f'## {each.title}\n\n```widget\nscenario = "{each.id}"\n```\n\n<small>Rules: {taught}.</small>')
    return "\n\n".join(sections)
