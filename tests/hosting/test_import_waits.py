from unittest import mock

from django.core.management import call_command

from poker.web import hands_store


def test_the_command_says_why_it_is_waiting(capsys):
    waits = mock.patch("poker.management.commands.import_hands.import_hands")
    with hands_store._import_lock(), waits:
        call_command("import_hands", verbosity=0)
    assert "Waiting for another process" in capsys.readouterr().err
