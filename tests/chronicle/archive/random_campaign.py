"""Builds a campaign by random requests, with the most awkward text that they take. Many are refused."""

import base64
import random

from django.db.models import Model

from campaign.models import Adventure
from characters.models import Base, Character, Draft
from chronicle.models import Complaint, JournalPage
from combat.models import Encounter, Post
from tests.pictures import picture
from tests.saga.cards import chaos as card_chaos
from tests.saga.d20 import chaos as d20_chaos
from tests.saga.sheets import AWKWARD

PIECES = [*AWKWARD, "\\u0000", "ß", "İ", "ﷺ", "Ada", "Map"]
PICTURE = base64.b64encode(picture()).decode()


class Builder:
    def __init__(self, world, seed):
        self.world, self.rng, self.at = world, random.Random(seed), world.at
        self.accepted = set()

    def build(self, times_each):
        acts = [name for name in vars(Builder) if name.startswith("act_")] * times_each
        for name in self.rng.sample(acts, len(acts)):
            self.act = name
            getattr(self, name)()

    def send(self, method, path, body=None, person=None):
        response = (person or self.world.gm).api(method, path, body)
        assert response.status_code < 500 and response.status_code != 405, (method, path, body)
        if response.status_code < 300:
            self.accepted.add(self.act)

    def anyone(self):
        return self.rng.choice([self.world.gm, self.world.alice, self.world.bob])

    def flip(self):
        return self.rng.random() < 0.5

    def name(self):
        some = "".join(self.rng.choices(PIECES, k=self.rng.randint(1, 3)))
        return self.rng.choice([some, some, (some * 80)[:80], "Map", "Ada"])

    def prose(self):
        pieces = [*PIECES, "\n", "\r\n", "\t", "[[Map]]", "[[Ada]]", "[[Brute|him]]", f"[[{self.name()}]]"]
        return "".join(self.rng.choices(pieces, k=self.rng.choice([0, 1, 3, 9])))

    def some(self, **choices):
        return {name: choice for name, choice in choices.items() if self.flip()}

    def one(self, model: type[Model], path="campaign", **filters):
        """One of the campaign's rows, or an unsaved one whose id leads nowhere."""
        rows = model.objects.filter(**{path: self.world.campaign}, **filters).order_by("pk")
        return self.rng.choice(list(rows) or [model(pk=10**9)])

    def sheet(self):
        powers = [{"name": self.name(), "intensity": 3, "limits": [self.name()]}]
        return {"name": self.name(), "edge": 1} | self.some(notes=self.prose(), powers=powers)

    def act_settings(self):
        options = card_chaos.random_options(self.rng)
        self.send("PATCH", self.at, self.some(name=self.name(), description=self.prose(), options=options))
        self.send("PUT", f"{self.at}next-game/", {"when": None, "note": self.name()})
        self.send("PUT", f"{self.at}rules/", {"budget": f"{self.rng.randint(5000, 9000)}/97"})

    def act_deck(self):
        event = self.name().replace('"', '""')
        self.send("PUT", f"{self.at}deck/", {"text": f'Card,Aura,Copies,Event\n9W,+,40,"{event}"'})

    def act_new_character(self):
        self.send("POST", f"{self.at}characters/", self.some(sheet=self.sheet()), self.anyone())
        self.send("POST", f"{self.at}characters/", {"sheet": self.sheet(), "kind": "npc"})

    def act_arrange(self):
        owner = self.rng.choice(["nobody", self.anyone().user.pk])
        changes = self.some(tags=[self.name()], gm_notes=self.prose(), shown=self.flip(), owner=owner)
        self.send("PATCH", f"characters/{self.one(Character).pk}/", changes)

    def act_draft(self):
        hero = self.one(Character, owner=self.world.alice.user)
        self.send("PUT", f"characters/{hero.pk}/draft/", {"sheet": self.sheet()}, self.world.alice)
        self.send("POST", f"characters/{hero.pk}/draft/submit/", {}, self.world.alice)

    def act_rename(self):
        npc = self.one(Character, kind="npc")
        change = {"based_on": npc.revision.number, "sheet": self.sheet()}
        self.send("POST", f"characters/{npc.pk}/revisions/", change)

    def act_review(self):
        draft = self.one(Draft, "character__campaign")
        path = f"characters/{draft.character_id or 0}/"
        decision = {"decision": self.rng.choice(["approve", "send_back"]), "comment": self.prose()}
        self.send("POST", f"{path}review/", decision | {"seen": draft.mark})
        self.send("POST", f"{path}comments/", {"comment": self.prose()})

    def act_character_odds_and_ends(self):
        method, path, body = self.rng.choice(
            [
                ("DELETE", "", None),
                ("DELETE", "draft/", None),
                ("POST", "copies/", {}),
                ("PUT", "portrait/", {"picture": PICTURE}),
                ("DELETE", "portrait/", None),
                ("POST", "wealth-rolls/", {"difficulty": "easy"}),
            ]
        )
        self.send(method, f"characters/{self.one(Character).pk}/{path}", body)

    def act_faces(self):
        path, crop = f"characters/{self.one(Character).pk}/", {"zoom": self.rng.uniform(100, 600)}
        self.send("PATCH", f"{path}emblem/", self.some(shape="hood", costume="pink"))
        self.send("PUT", f"{path}portrait/", {"picture": PICTURE} | self.some(crop=crop))
        self.send("PUT", f"{self.at}cover/", {"picture": PICTURE} | self.some(crop=crop))

    def act_talk(self):
        path = f"encounters/{self.one(Encounter, rules='cards').pk}/"
        extras = self.some(picture=PICTURE, recipient=self.anyone().user.pk)
        self.send("POST", f"{path}talk/", {"text": self.prose()} | extras, self.anyone())
        self.send("POST", f"{path}talk/", {"text": self.prose(), "name": self.name()})
        self.send("POST", f"{path}commands/", {"do": "name_place", "at": 1, "name": self.name()[:40]})
        self.send("POST", f"{path}places/pictures/", {"at": self.rng.randint(-1, 1), "picture": PICTURE})

    def act_show(self):
        path = f"encounters/{self.one(Encounter).pk}/"
        self.send("POST", f"{path}notes/", {"title": self.name(), "text": self.prose(), "aloud": self.flip()})
        self.send("POST", f"{path}exhibit/pictures/", {"picture": PICTURE, "title": self.name()})
        shown = self.some(page=self.one(JournalPage).pk, npc=self.one(Character, kind="npc").pk)
        self.send("POST", f"{path}exhibit/", shown)

    def act_award(self):
        for _ in range(8):
            award = {"amount": f"1/{self.rng.randint(50, 100)}", "correction": True, "note": self.name()}
            self.send("POST", f"{self.at}awards/", award | {"heroes": [self.world.bo.pk]})

    def act_base(self):
        base = {"owner": self.one(Character).pk, "name": self.name(), "description": self.prose()}
        self.send("POST", f"{self.at}bases/", base)
        path = f"bases/{self.one(Base, 'owner__campaign').pk}/"
        self.send("PATCH", path, {"guests": [self.one(Character).pk]})
        self.send("POST", f"{path}notices/", {"text": self.prose()})

    def act_adventure(self):
        self.send("POST", f"{self.at}adventures/", {"name": self.name(), "pitch": self.prose()})
        story = self.one(Adventure).pk
        self.send("PATCH", f"encounters/{self.one(Encounter).pk}/", {"adventure": story})
        self.send("PATCH", f"adventures/{story}/", self.some(gm_notes=self.prose(), recap=self.prose()))
        for to in ("start", "end", "reopen")[: self.rng.randrange(4)]:
            self.send("POST", f"adventures/{story}/", {"to": to})
        self.send("DELETE", f"adventures/{self.one(Adventure).pk}/")

    def act_new_page(self):
        page = {"title": self.name(), "text": self.prose()}
        self.send("POST", f"{self.at}pages/", page, self.anyone())
        self.send("POST", f"{self.at}pages/", page | {"title": self.name(), "hidden": self.flip()})

    def act_edit_page(self):
        path = f"pages/{self.one(JournalPage).pk}/"
        self.send("PATCH", path, self.some(title=self.name(), text=self.prose()), self.anyone())
        self.send("PATCH", path, self.some(gm_text=self.prose(), hidden=self.flip(), archived=self.flip()))
        self.send("POST", f"{path}pictures/", {"picture": PICTURE, "caption": self.name()}, self.anyone())

    def act_withdraw_version(self):
        page = self.one(JournalPage)
        self.send("DELETE", f"pages/{page.pk}/versions/{self.rng.randint(1, page.number or 1)}/")

    def act_complain(self):
        complaint = {"text": self.prose()} | self.some(encounter=self.one(Encounter).pk)
        self.send("POST", f"{self.at}complaints/", complaint, self.world.bob)
        reply = {"reply": self.prose(), "closed": self.flip()}
        self.send("PATCH", f"{self.at}complaints/{self.one(Complaint).pk}/", reply)

    def act_new_encounter(self):
        rules = self.rng.choice(["cards", "d20"])
        self.send("PATCH", self.at, {"rules": rules})
        new = {"name": self.name(), "hidden": self.flip(), "with_heroes": True}
        self.send("POST", f"{self.at}{'encounters' if rules == 'cards' else 'scenes'}/", new)

    def _host_request(self):
        add = {"character": self.one(Character).pk, "copies": self.rng.randint(1, 2), "hidden": self.flip()}
        return self.rng.choice([{"do": "add", "characters": [add]}, {"do": "undo"}, {"do": "run"}])

    def act_fight(self):
        pk = self.one(Encounter, rules="cards").pk
        for _ in range(6):
            command = card_chaos.random_command(self.rng, Encounter.objects.get(pk=pk).state())
            self.send("POST", f"encounters/{pk}/commands/", command)
        self.send("POST", f"encounters/{pk}/commands/", self._host_request())

    def act_scene(self):
        pk = self.one(Encounter, rules="d20").pk
        self.send("PATCH", f"scenes/{pk}/", {"phase_hours": self.rng.choice([0, 24])})
        for _ in range(6):
            action = d20_chaos.random_action(self.rng, Encounter.objects.get(pk=pk).scene())
            self.send("POST", f"scenes/{pk}/posts/", {"action": action} | self.some(text=self.prose()))
        self.send("POST", f"scenes/{pk}/posts/", {"action": self._host_request()})

    def act_leave_a_scene(self):
        scene = self.one(Encounter, rules="d20")
        for hero in [each for each in scene.scene().participants if each.hero][:1]:
            self.send("POST", f"scenes/{scene.pk}/posts/", {"action": {"do": "leave", "by": hero.id}})

    def act_post(self):
        path = f"scenes/{self.one(Encounter, rules='d20').pk}/posts/"
        self.send("POST", path, {"text": self.prose(), "whisper": self.flip()}, self.anyone())
        self.send("POST", path, {"text": self.prose(), "recipient": self.anyone().user.pk})

    def _a_post(self):
        post = self.one(Post, "encounter__campaign")
        return f"scenes/{post.encounter_id}/posts/{post.number}/"

    def act_edit_post(self):
        path = self._a_post()
        for person in (self.world.gm, self.world.alice):
            self.send("PATCH", path, {"text": self.prose()}, person)

    def act_withdraw_post(self):
        self.send("POST", f"{self._a_post()}withdrawal/", {"history_only": self.flip()})

    def act_hide_post(self):
        self.send("PUT", f"{self._a_post()}hiding/", {"hidden": self.flip()})

    def act_membership(self):
        member = f"{self.at}members/{self.world.bob.user.pk}/"
        self.send("PATCH", member, {"role": self.rng.choice(["gm", "player", "player", "spectator"])})
        if self.rng.random() < 0.2:
            self.send("DELETE", member)
