"""The table as a person meets it: only what is in sight is tapped, and effects play in the order of their causes."""

from random import Random

import pytest
from playwright.sync_api import expect

from cloakdice import games
from cloakdice.core.match import Match
from cloakdice.formats import save
from cloakdice.formats.editions import read_edition
from tests.browser.driving import live, play, stored_save, visit

PHONES = {"small": (360, 640), "upright": (390, 720), "sideways": (844, 390)}
IN_SIGHT = """() => {
  const spotOn = (element) => {
    const box = element.getBoundingClientRect();
    for (const [across, down] of [[0.5, 0.5], [0.25, 0.25], [0.75, 0.75], [0.25, 0.75], [0.75, 0.25]]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down].map(Math.round);
      if (element.contains(document.elementFromPoint(x, y))) return [x, y];
    }
    return null;
  };
  const choices = [...document.querySelectorAll('[data-choice]')].map((element) => (
    { id: element.dataset.choice, onBoard: element.closest('[data-board]') !== null, spot: spotOn(element) }));
  const prompt = document.querySelector('[data-prompt] .cd-prompt');
  return {
    choices,
    prompt: spotOn(prompt) && prompt.textContent,
    serial: document.querySelector('[data-at]').dataset.at,
    isOver: document.querySelector('[data-outcome]') !== null,
  };
}"""
PAUSE_THE_ROLL = """() => {
  const tray = document.querySelector('[data-effect=roll]');
  for (const animation of tray?.getAnimations() ?? []) animation.pause();
  return tray;
}"""
RECORD_EFFECTS = """() => {
  window.effects = [];
  const note = ({ target }) => target.dataset.effect && effects.push(target.dataset.effect);
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.body, { subtree: true, attributeFilter: ['data-effect'] });
}"""


@pytest.fixture
def phone(browser, host, problems):
    settings = {"base_url": host.url, "has_touch": True, "service_workers": "block"}
    with browser.new_context(**settings, viewport={"width": 360, "height": 640}) as context:
        context.on("weberror", lambda error: problems.append(str(error.error)))
        yield context.new_page()


def tap_something_in_sight(page, rng):
    """Returns the id of the choice, or None once the game is over."""
    sight = page.evaluate(IN_SIGHT)
    if sight["isOver"]:
        return None
    reachable = [choice for choice in sight["choices"] if choice["spot"]]
    assert sight["prompt"], "the prompt is out of sight"
    assert reachable, sight
    assert any(choice["onBoard"] for choice in reachable) == any(choice["onBoard"] for choice in sight["choices"]), (
        sight
    )
    choice = rng.choice(reachable)
    page.touchscreen.tap(*choice["spot"])
    live(page)
    if page.locator("[data-at]").get_attribute("data-at") == sight["serial"]:
        # Two quick taps in one place are a double tap, whose second half does not count.
        page.wait_for_timeout(600)
        page.touchscreen.tap(*choice["spot"])
        live(page)
    assert page.locator("[data-at]").get_attribute("data-at") != sight["serial"], choice
    return choice["id"]


@pytest.mark.parametrize("game_id", games.ids())
def test_a_whole_game_is_played_on_phones_by_tapping_only_what_is_in_sight(phone, game_id):
    """The phone changes every few moves. The game survives a reload, and the native engine plays it the same."""
    game, rng, tapped = games.game(game_id), Random(5), []
    visit(phone, f"{game_id}/play/?seed=5&bots=normal&pace=instant")
    for move in range(game.step_cap):
        if move % 4 == 0:
            width, height = list(PHONES.values())[move // 4 % len(PHONES)]
            phone.set_viewport_size({"width": width, "height": height})
            phone.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if move == 5:
            before = phone.locator(".cd-log li").all_text_contents()
            phone.reload()
            live(phone)
            assert phone.locator(".cd-log li").all_text_contents() == before
        choice = tap_something_in_sight(phone, rng)
        if choice is None:
            break
        tapped.append(choice)
    expect(phone.locator("[data-standings] li")).to_have_count(2)
    expect(phone.get_by_text("Rematch")).to_be_in_viewport()

    stored = save.load(game, stored_save(phone))
    native = Match(game, read_edition(game, seats=2), stored.seats, 5)
    native.advance()
    for choice in tapped:
        native.play(choice)
        native.advance()
    assert native.decided
    assert native.journal == stored.journal


@pytest.mark.parametrize("game_id", games.ids())
def test_on_a_laptop_the_board_has_three_fifths_of_the_window(page, game_id):
    visit(page, f"{game_id}/play/?seed=5&bots=normal&pace=instant")
    box = page.locator("[data-board]").bounding_box()
    assert box["width"] * box["height"] >= 0.6 * 1280 * 800
    play(page, Random(7), 5)
    assert page.locator(".cd-main").evaluate("(main) => main.getBoundingClientRect().bottom") <= 800


@pytest.mark.parametrize(
    ("motion", "pace", "kinds"),
    [("no-preference", "fast", ["flip", "blast", "remove"]), ("reduce", "fast", []), ("no-preference", "instant", [])],
)
def test_the_cards_turn_and_then_the_bomb_goes_off_unless_no_motion_is_wanted(page, motion, pace, kinds):
    page.emulate_media(reduced_motion=motion)
    visit(page, f"top-secret/play/?seed=7&bots=normal,normal&pace={pace}")
    page.evaluate(RECORD_EFFECTS)
    page.locator('[data-choice="play:assassin"]').click()
    live(page)
    page.wait_for_selector(".cd-effects", state="detached")
    seen = list(dict.fromkeys(page.evaluate("effects")))
    assert [kind for kind in seen if kind != "move"][:3] == kinds
    assert bool(seen) == bool(kinds)


def test_a_person_rolls_their_own_dice_and_a_click_during_the_roll_hurries_it(page):
    page.emulate_media(reduced_motion="no-preference")
    visit(page, "assassin/play/?seed=7&bots=easy&pace=fast")
    while not page.get_by_role("button", name="Roll the dice").count():
        page.locator("[data-choice]").first.click()
        live(page)
    before = len(stored_save(page)["journal"])
    page.get_by_role("button", name="Roll the dice").click()
    # Only the click can end a paused roll. The bot's roll follows at once, so this one is held on to.
    tray = page.wait_for_function(PAUSE_THE_ROLL)
    expect(page.locator("[data-effect=roll] .cd-die")).to_have_count(2)
    page.locator("[data-prompt]").click(position={"x": 400, "y": 4})
    assert not tray.evaluate("(tray) => tray.isConnected")
    live(page)
    assert stored_save(page)["journal"][before]["seat"] is None


def test_a_card_is_dragged_to_the_table_and_its_place_lights_up_at_once(page):
    visit(page, "top-secret/play/?seed=7&bots=normal&pace=instant")
    page.locator('[data-choice="play:40"]').hover()
    page.mouse.down()
    place = page.locator("[data-destination=lit]").first.bounding_box()
    page.mouse.move(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2, steps=5)
    page.mouse.up()
    live(page)
    assert [entry["move"] for entry in stored_save(page)["journal"] if entry["seat"] == 0] == ["play:40"]


def test_the_last_moves_can_be_replayed_and_a_past_position_seen_without_leaving_the_game(phone):
    visit(phone, "top-secret/play/?seed=7&bots=normal&pace=fast")
    phone.locator('[data-choice="play:assassin"]').tap()
    live(phone)
    saved = stored_save(phone)
    phone.evaluate(RECORD_EFFECTS)
    phone.get_by_role("button", name="Replay").tap()
    live(phone)
    assert "blast" in phone.evaluate("effects")
    phone.get_by_text("Log and more").tap()
    phone.get_by_label("Look back at round 1").tap()
    expect(phone.locator("[data-prompt]")).to_contain_text("Looking back")
    expect(phone.locator(".cd-log")).to_be_hidden()
    phone.get_by_text("Back to the game").tap()
    expect(phone.locator("[data-choice]").first).to_be_visible()
    assert stored_save(phone) == saved


def test_play_on_the_home_page_is_one_click_to_a_game_and_the_mute_is_remembered(page):
    visit(page, "")
    page.locator(".cd-game").get_by_text("Play", exact=True).first.click()
    page.get_by_text("Sound on").click()
    page.reload()
    expect(page.get_by_text("Sound off")).to_be_visible(timeout=30_000)
    expect(page.locator('[data-choice="play:mole"]')).to_be_visible()
