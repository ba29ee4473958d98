"""A few dozen random programs. `python -m tests.random_programs --count N` runs any number."""

import argparse
import subprocess
import sys

import pytest

from . import campaign
from .trial import FIRST_ORDER, SECOND_ORDER, compiling, run, usable_program


@pytest.mark.parametrize("seed", range(24))
def test_program(seed):
    program, expected = usable_program(seed)
    outcome = run(program, expected, [FIRST_ORDER[seed % len(FIRST_ORDER)]])
    assert outcome.verdict == "ok", f"\n{program.source}{outcome.detail}"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "mode", "plain"), [(seed, SECOND_ORDER[seed % 2], seed >= 4) for seed in range(6)])
def test_second_derivative_on_a_poisoned_tape(seed, mode, plain):
    program, expected = usable_program(seed)
    with compiling(plain, poison=True):
        outcome = run(program, expected, [mode])
    assert outcome.verdict == "ok", f"\n{program.source}{outcome.detail}"


def test_a_slightly_different_derivative_is_wrong():
    program, expected = usable_program(0)
    shifted = [result._replace(jacobian=result.jacobian + 1e-6) for result in expected]
    assert run(program, shifted, ["grad"]).verdict == "wrong"


def test_a_worker_that_hangs_is_counted_and_replaced(monkeypatch):
    monkeypatch.setattr(campaign, "PATIENCE", 0)
    outcomes = campaign.outcomes(
        [3, 4], argparse.Namespace(size=5, modes=["grad"], fault=None, plain=False, poison=False)
    )
    assert [(seed, outcome.verdict) for seed, outcome in outcomes] == [(3, "crashed"), (4, "crashed")]


def test_the_command_reports_its_counts(pytestconfig):
    command = [sys.executable, "-m", "tests.random_programs", "--count", "2"]
    finished = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert "2 ok, 0 wrong, 0 crashed, 0 refused" in finished.stdout, finished.stdout + finished.stderr
    assert finished.returncode == 0
