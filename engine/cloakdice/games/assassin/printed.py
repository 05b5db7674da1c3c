"""What the rulebook says about the components."""

from cloakdice.games.assassin.components import Good, Grade, Weapon

START = "St. Louis"
NOTES = (10_000, 50_000, 100_000)
ASSASSINATION_SQUARES = 2
DOSSIERS_PER_GRADE = 10
LOCATIONS = 15
WEAPON_CARDS = 15
WEAPONS_KNOWN = {Grade.A: 5, Grade.B: 4, Grade.C: 3}
SET_SIZES = {good: 5 if good is Good.GOLD else 10 for good in Good}
SET_TOTALS = {
    Good.DIAMONDS: 600_000,
    Good.OIL: 430_000,
    Good.GOLD: 400_000,
    Good.PLUTONIUM: 350_000,
    Good.SECRETS: 340_000,
    Good.MUNITIONS: 330_000,
    Good.DRUGS: 320_000,
}
MARKETS = {
    Good.DIAMONDS: ("Athens", "Chicago"),
    Good.PLUTONIUM: ("Shanghai", "Cairo", "Berlin", "Tel Aviv", "Bagdad"),
}
MONTROSE, MONTROSE_DART = "Constantine Montrose", (3, 4, 5, 6, 7)
RESTAURANT, RESTAURANT_WEAPONS = "Restaurant", (Weapon.BOMB, Weapon.HANDGUN, Weapon.POISON_DART)
EXAMPLE_CARDS = ((Weapon.KNIFE, Weapon.POISON_DART), (Weapon.KNIFE, Weapon.RIFLE))
HOME_CITIES = {"Dietrich Mannstadt": "Berlin", "Gregor Manevsky": "Moscow"}
CARTIER = "Jacqueline Cartier"
