"""What a derivative does when its tape is large."""

import math
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ad_ir as ad

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]


def kilobytes(file, key):
    return int(re.search(rf"{key}:\s*(\d+)", Path(file).read_text())[1])


def iterate(x, n):
    for _ in range(n):
        x = 1 - x * x * 0.1
    return x


def test_a_tape_that_the_system_would_grant_but_cannot_hold_raises_before_it_is_used():
    derivative = ad.grad(iterate)
    room = 1024 * (kilobytes("/proc/meminfo", "MemAvailable") + kilobytes("/proc/meminfo", "SwapFree"))
    with pytest.raises(MemoryError, match=r"test_memory.py:\d+: the derivative's tape does not fit"):
        derivative(0.5, room // 8)
    assert derivative(0.5, 1) == -0.1

    before = kilobytes("/proc/self/status", "RssAnon")
    assert math.isfinite(derivative(0.5, 40_000_000))
    assert kilobytes("/proc/self/status", "RssAnon") - before < 100_000  # of the tape's 320 MB


GROWING = """
import re, resource, ad_ir as ad

def f(x, limit):
    count = 0.0
    while count < limit:
        x, count = 1 - x * x * 0.1, count + 1
    return x

g = ad.grad(f)
g(0.5, 1.0)
size = 1024 * int(re.search(r"VmSize:\\s*(\\d+)", open("/proc/self/status").read())[1])
resource.setrlimit(resource.RLIMIT_AS, (size + 2**28, -1))
try:
    g(0.5, 1e12)
except MemoryError:
    print(g(0.5, 1.0))
"""


def test_a_tape_that_grows_past_a_limit_leaves_the_process_usable():
    finished = subprocess.run([sys.executable, "-c", GROWING], capture_output=True, text=True)
    assert finished.stdout == "-0.1\n", finished.stderr
