"""A player who uses the Table through its URLs."""

from django.test import Client

from poker.web import players
from table.models import DealtHand

FRAGMENT = {"HX-Request-Type": "partial"}


class Visitor:
    def __init__(self):
        self.client = Client()
        self.client.get("/table/")

    @property
    def player(self):
        return players.player_with(self.client.cookies[players.COOKIE].value)

    @property
    def record(self):
        return DealtHand.objects.newest_of(self.player) if self.player else None

    def get(self, path="/table/"):
        return self.client.get(path)

    def post(self, path, **data):
        return self.client.post(path, data, headers=FRAGMENT)

    def deal(self, **data):
        record = self.record
        return self.post("/table/deal/", **{"after": record.number if record else 0} | data)

    def move(self, move, amount="", **data):
        record = self.record
        data = {"step": record.step, "move": move, "amount": amount} | data
        return self.post(f"/table/hands/{record.pk}/move/", **data)

    def prefer(self, pace="normal", **switches):
        """As on the form, a switch that is not named is off."""
        return self.post("/table/preferences/", pace=pace, **switches)

    def call_down(self):
        response = None
        while not self.record.over:
            response = self.move("call")
        return response
