import subprocess
import sys

import pytest

from support.modules import SUM_OF_SINES


class AdOpt:
    """Runs the command as a user would, in a folder that holds `f.ll`."""

    command = (sys.executable, "-m", "ad_ir._commands.ad_opt")

    def run(self, *arguments, stdin=b"", stdout=subprocess.PIPE):
        return subprocess.run([*self.command, *arguments], input=stdin, stdout=stdout, stderr=subprocess.PIPE)

    def __call__(self, *arguments, stdin=b""):
        """The standard output of a run that succeeds in silence."""
        result = self.run(*arguments, stdin=stdin)
        assert (result.returncode, result.stderr.decode()) == (0, "")
        return result.stdout


@pytest.fixture
def ad_opt(tmp_path, monkeypatch):
    (tmp_path / "f.ll").write_text(SUM_OF_SINES, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return AdOpt()
