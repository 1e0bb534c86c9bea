import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from poker.web import players
from tests.histories.samples import FILES

AS_SCRIPT = {"Accept": "application/json"}


class Uploader(Client):
    """A visitor who does what the upload script does."""

    uploads = 0

    @property
    def player(self):
        return players.player_with(self.cookies[players.COOKIE].value)

    def send(self, *contents, headers=AS_SCRIPT, **fields):
        self.get("/hands/")
        self.uploads += 1
        files = [SimpleUploadedFile("hands", content) for content in contents]
        data = {"token": f"upload-{self.uploads}", "files": files} | fields
        return self.post("/hands/upload/", data, headers=headers)

    def count(self):
        steps = 1
        while self.post("/hands/count/", headers=AS_SCRIPT).json()["left"]:
            steps += 1
        return steps

    def add(self, *contents, **fields):
        assert self.send(*contents, **fields).status_code == 200
        self.count()
        return self

    def add_samples(self):
        return self.add(*(path.read_bytes() for path in FILES))

    def hand(self, number):
        return next(row for row in self.player.your_hands.all() if row.record["id"] == number)


@pytest.fixture
def you(db):
    return Uploader()
