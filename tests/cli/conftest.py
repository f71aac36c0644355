import json

import pytest

from keeperscreen.cli import main
from tests.campaign.support import is_one_sentence


class Shell:
    """Runs the command line in this process."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, *arguments):
        """The exit status, standard output and standard error."""
        return main([str(each) for each in arguments]), *self._capsys.readouterr()

    def text(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, err) == (0, "")
        return out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refused(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, out) == (1, "")
        assert is_one_sentence(err.removesuffix("\n"))
        return err


@pytest.fixture
def shell(capsys):
    return Shell(capsys)
