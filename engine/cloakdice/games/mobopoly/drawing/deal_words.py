"""Offers in words. The label of a run of amounts stands beside its box, so it says what the number is for."""

from cloakdice.core.choice import Choice
from cloakdice.core.log import Who
from cloakdice.drawing.parts import money
from cloakdice.drawing.scene import Scene
from cloakdice.games.mobopoly.rules.about import Deal, Offer
from cloakdice.games.mobopoly.rules.choices import Accept, Bid, Borrow, Counter, Extort, Protect, Sell
from cloakdice.games.mobopoly.view import View


def prompt(view: View, offer: Offer) -> str:
    """To the seat that must answer."""
    pays = offer.answering == offer.payer
    other = Who(offer.payee if pays else offer.payer)
    price = money(offer.price)
    if view.on_show is not None:
        card = view.box.reds[view.on_show]
        if pays:
            return f"{other} will sell you {card.name} for {price}: “{view.box.text(card)}”"
        return f"{other} will pay {price} for your {card.name}."
    if offer.deal is Deal.BID:
        return f"{other} bids {price} for one of your Red cards. Show one and name its price, or refuse."
    if offer.deal is Deal.ATTORNEY:
        if pays:
            return f"{other} wants {price} to lend you Thugs for this turn."
        return (
            f"{other} offers {price} to move your Thugs and risk them in attempts this turn, and promises to spare you."
        )
    is_extortion = offer.deal is Deal.EXTORTION
    if pays:
        when = "this turn and next" if is_extortion else "in their next turn"
        return f"{other} wants {price} to leave you alone {when}. The promise is not binding."
    when = "this turn and your next" if is_extortion else "in your next turn"
    return f"{other} offers {price} to be left alone {when}. The promise is not binding."


def label(scene: Scene[View], choice: Choice) -> str:
    view = scene.view
    offer = view.about if isinstance(view.about, Offer) else None
    pays = offer is not None and offer.answering == offer.payer
    match choice:
        case Sell(card):
            return f"Offer to sell {view.box.reds[card].name}"
        case Bid():
            return "Bid for a Red card"
        case Extort():
            return "Demand money for peace"
        case Protect():
            return "Offer protection money"
        case Borrow():
            return "Offer to pay for a loan of Thugs"
        case Counter():
            return "Offer to pay less" if pays else "Ask for more"
        case Accept() if offer is not None:
            return f"Accept and {'pay' if pays else 'take'} {money(offer.price)}"
    return "Refuse"
