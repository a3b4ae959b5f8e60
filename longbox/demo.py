"""The demo campaign. Its characters are our own inventions."""

from collections.abc import Sequence

from campaign.campaigns import invitations
from campaign.campaigns import services as campaigns
from campaign.models import Role, User
from characters.models import Kind
from characters.roster.restyling import EmblemChange, restyle
from characters.sheets import arranging, creating
from combat.fights import services as encounters
from combat.models import Encounter
from combat.requests import Add, Addition
from saga.cards.places import Place

HEROES = """
Kestrel
Strength 5X, Agility 10C, Intellect 4X, Willpower 5D, Edge 2
Skills: Acrobatics, Marksmanship, Observation
Powers: Energy Blast 12, Flight 5
Calling: Adventurer
Description: A bicycle courier who outran a lightning strike and kept some of it.

Bulwark
Strength 13D, Agility 5X, Intellect 5D, Willpower 8D, Edge 2
Skills: Brawling, Mechanics, Intimidation
Powers: Body Armor +2, Leaping 4, Wet Concrete (Ensnarement) 10
Calling: Protector
Description: A crane driver, poured into the foundations of the new bridge and none the worse for it.

Glimmer
Strength 4X, Agility 8D, Intellect 5D, Willpower 6X, Edge 2
Skills: Martial Arts, Medicine
Powers: Force Field 10, Psychic Blast 12 [Limit: Touch only]
Calling: Idealist
Description: A night-shift nurse who can put a nightmare back where it came from.
"""

VILLAINS = """
Madame Verdigris
Strength 7X, Agility 7D, Intellect 10D, Willpower 9D, Edge 2
Skills: Marksmanship, Chemistry, Manipulation
Powers: Rust Ray (Energy Blast) 11, Body Armor +2, Patina (Paralysis) 8
Calling: Greed

Bollard
Strength 12D, Agility 3X, Intellect 2X, Willpower 4X, Edge 1
Skills: Wrestling
Hindrances: Phobic (Deep water)
Calling: Demolisher

Wharf Rat
Strength 5D, Agility 4X, Intellect 3X, Willpower 3X, Edge 0
Skills: Clubs
Equipment: Crowbar +2
Calling: Greed

The Lookout
Strength 4X, Agility 7D, Intellect 4X, Willpower 4X, Edge 0
Skills: Marksmanship
Equipment: Rifle +4
Calling: Soldier
"""

PLACES = (Place(at=-1, name="Fish Market"), Place(at=0, name="Pier Nine"), Place(at=1, name="Crane Gantry"))


def make_demo(*, gm: User, players: Sequence[User] = ()) -> Encounter:
    """Makes the demo campaign, and returns its fight.

    Heroes go to the players in order. The GM runs any that are left.
    """
    campaign = campaigns.create(
        user=gm,
        name="Harbour Lights",
        description="A demo: someone is rusting the city's ships at their moorings.",
    )
    heroes = creating.import_sheets(user=gm, campaign_id=campaign.pk, text=HEROES, kind=Kind.HERO)
    boss, brute, rat, lookout = creating.import_sheets(
        user=gm, campaign_id=campaign.pk, text=VILLAINS, kind=Kind.NPC
    )
    for villain, look in (
        (boss, EmblemChange(costume="teal", backdrop="lime")),
        (brute, EmblemChange(shape="bandit", costume="charcoal", backdrop="orange")),
    ):
        restyle(user=gm, character_id=villain.pk, changes=look)
    for player, hero in zip(players, heroes, strict=False):
        invitation = invitations.create(user=gm, campaign_id=campaign.pk, role=Role.PLAYER)
        invitations.accept(user=player, token=invitation.token)
        invitations.revoke(user=gm, campaign_id=campaign.pk, invitation_id=invitation.pk)
        arranging.arrange(user=gm, character_id=hero.pk, changes=arranging.Arrangement(owner=player.pk))
    encounter = encounters.create(
        user=gm, campaign_id=campaign.pk, name="Trouble on Pier Nine", places=PLACES
    )
    cast = (
        *(Addition(character=hero.pk) for hero in heroes),
        Addition(character=boss.pk, at=1),
        Addition(character=brute.pk),
        Addition(character=rat.pk, copies=2),
        Addition(character=lookout.pk, at=1, hidden=True),
    )
    encounters.submit(user=gm, encounter_id=encounter.pk, request=Add(characters=cast))
    return encounter
