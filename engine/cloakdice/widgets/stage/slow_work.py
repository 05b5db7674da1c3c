"""Hands a bot's thinking to the second worker."""

from cloakdice.core.match import Match
from cloakdice.formats.editions import edition_data
from cloakdice.formats.snapshot import write_state
from cloakdice.widgets.messages import Job
from cloakdice.widgets.tasks import Think


def thinking(match: Match, ticket: int) -> Job:
    """The bot gets the seed that it would get here, so it makes the same choice in either worker."""
    assert match.next_bot is not None
    edition = edition_data(match.game, match.edition)
    return Job.of(ticket, Think(edition, write_state(match.state), match.next_bot, match.bot_seed))
