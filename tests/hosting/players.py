"""The load script's player, on Django's test client in place of a socket."""

from django.test import Client

from tools.regular import Regular
from tools.visitor import Page, Visitor


class OnTestClient(Visitor):
    def send(self, method, address, body="", headers=None):
        client = Client()
        client.cookies = self.cookies
        form = "application/x-www-form-urlencoded"
        reply = client.generic(method, address, body, form, headers=headers)
        return Page(address, reply.status_code, reply.headers, reply.getvalue())


class LocalRegular(Regular, OnTestClient):
    double_taps = 0  # another thread would not see the test's transaction

    def __init__(self, seed=0):
        super().__init__([0], seed)
