"""The project installs, from a wheel and from git, into a new environment far from the checkout, and works there."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from functools import partial
from pathlib import Path

import pytest

from support.machine_code import Compiled
from support.modules import SUM_OF_SINES, check_sum_of_sines

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
SCRIPT = """
import ad_ir as ad

def cube(x):
    return x * x * x

print(ad.grad(cube)(2.0))
print(ad.__file__)
"""


def run(*command, folder):
    """With nothing in the environment that leads back to the checkout."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed afresh, so that it is tested with its uncommitted changes and no ignored file."""
    folder = tmp_path_factory.mktemp("packaging") / "source"
    shutil.copytree(CHECKOUT, folder, symlinks=True, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache"))
    git = partial(run, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", folder=folder)
    git("init")
    git("add", ".")
    git("commit", "--no-gpg-sign", "-m", "snapshot")
    git("clean", "-dfx")
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    """Built from the source distribution, which is thus tested too."""
    run(sys.executable, "-m", "build", "--outdir", "..", folder=repository)
    (path,) = repository.parent.glob("*.whl")
    return path


def test_the_wheel_is_pure_and_has_all_the_source_under_one_name(wheel, repository):
    tracked = run("git", "ls-files", "ad_ir", "frontends", "passes", "targets", folder=repository).splitlines()
    sources = {"ad_ir/" + name.removeprefix("ad_ir/") for name in tracked if (repository / name).is_file()}
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert wheel.name.endswith("-py3-none-any.whl")
    assert {name for name in names if ".dist-info/" not in name} == sources
    assert "ad_ir/py.typed" in names
    assert any(name.endswith("/LICENSE") for name in names)


@pytest.mark.parametrize("origin", ["wheel", "repository"])
def test_an_installation_differentiates_python_and_ir(origin, request, tmp_path):
    path = request.getfixturevalue(origin)
    venv.create(tmp_path / "environment", with_pip=True)
    programs = tmp_path / "environment" / "bin"
    requirement = path if origin == "wheel" else f"git+{path.as_uri()}"
    run(programs / "python", "-m", "pip", "install", "--no-compile", requirement, folder=tmp_path)

    (tmp_path / "script.py").write_text(SCRIPT)
    gradient, imported_from = run(programs / "python", "script.py", folder=tmp_path).splitlines()
    assert float(gradient) == 12.0
    assert Path(imported_from).is_relative_to(tmp_path)

    (tmp_path / "f.ll").write_text(SUM_OF_SINES, encoding="utf-8")
    ir = run(programs / "ad-opt", "f.ll", "--function", "f", folder=tmp_path)
    check_sum_of_sines(partial(Compiled(ir), "f_grad"))
