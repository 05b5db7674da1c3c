"""Markdown that is written from the engine and the rule index, so that it cannot fall out of date."""

from collections.abc import Mapping

from cloakdice import games
from cloakdice.core import scenario
from cloakdice.core.game import AnyGame
from cloakdice.core.options import describe
from cloakdice.publish.rule_index import Rule
from cloakdice.widgets import parts


def game_cards() -> str:
    cards = []
    for exhibit in sorted(map(games.exhibit, games.ids()), key=lambda exhibit: exhibit.order):
        game = exhibit.game
        links = {"Play": "play", "Rules": "index", "Scenarios": "scenarios"}
        buttons = " ".join(f"[{words}](/{game.id}/{page}.md){{.cd-button}}" for words, page in links.items())
        cards.append(
            f'<div class="cd-game" data-game="{game.id}" markdown>\n'
            f"{parts.icon(exhibit.emblem)} **{game.title}**\n\n{exhibit.pitch}\n\n"
            f"<small>{exhibit.players} players · {exhibit.credit}</small>\n\n{buttons}\n</div>"
        )
    return '<div class="cd-games" markdown>\n' + "\n".join(cards) + "\n</div>"


def rulings(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """Every ruling and stand-in of a game, as stated on its rule page."""
    switches = {option.rule: option for option in describe(game.options_type) if option.house_rule}
    sections = []
    for source, title in (("ruling", "Rulings"), ("stand-in", "Stand-ins")):
        sections.append(f"## {title}")
        for rule in index.values():
            if rule.game == game.id and rule.source == source:
                sections.append(f"### {rule.title} {{{rule.id} {source}}}\n\n{rule.text}")
                switch = f"The house rule “{switches[rule.id].label}” changes this. " if rule.id in switches else ""
                sections.append(f"<small>{switch}[See it in its place](rule:{rule.id}).</small>")
    return "\n\n".join(sections)


def scenarios(game: AnyGame, index: Mapping[str, Rule]) -> str:
    """Every scenario of a game, in the order of its `order` field."""
    sections = []
    for each in sorted((scenario.load(game, name) for name in scenario.names(game)), key=lambda each: each.order):
        taught = ", ".join(f"[{index[rule].title}](rule:{rule})" for rule in each.teaches)
        sections.append(f'## {each.title}\n\n```widget\nscenario = "{each.id}"\n```\n\n<small>Rules: {taught}.</small>')
    return "\n\n".join(sections)
