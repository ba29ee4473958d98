"""Runs the Python examples of the README and the manual, which check themselves."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/user-rules.md", "docs/checkpoints.md"])
def test_examples(page, tmp_path):
    source = "\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL))
    assert "assert " in source
    (tmp_path / "example.py").write_text(source, encoding="utf-8")
    runpy.run_path(str(tmp_path / "example.py"), run_name="example")


def test_the_ode_example_finds_the_rates(capsys):
    runpy.run_path(str(ROOT / "examples" / "fit_ode.py"), run_name="__main__")
    fitted, true = ([*map(float, found.split())] for found in re.findall(r"\[(.*)\]", capsys.readouterr().out)[-2:])
    assert fitted == pytest.approx(true, abs=0.01)
