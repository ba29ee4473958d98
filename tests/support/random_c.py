"""Seeded C programs that make clang emit a wide range of IR. Each defines `double f(double *x, long n)`, for n >= 4."""

import random

_PRELUDE = """
#include <math.h>
#include <string.h>
typedef double lanes __attribute__((vector_size(32)));
struct record { char tag; float weight; double cells[4]; struct { short a, b; } inner; };
struct pair { double first, second; };
union bits { double real; unsigned long word; };
static const double table[4] = {0.5, -1.25, 3e-7, 1e10};
static struct pair split(double v) { return (struct pair){v * 0.25, v - 1}; }
__attribute__((noinline)) static double weigh(struct record r) { return r.weight * r.cells[1] + r.inner.b; }
static double power(double v, int k) { return k ? v * power(v, k - 1) : 1; }
static double (*const choices[2])(double) = {sin, cos};
"""

_INDICES = ["(k & 3)", "((unsigned long)k % n)", "(n - 1)", "2"]
_LEAVES = [
    "a",
    "b",
    "(double)k",
    "x[{i}]",
    "table[{i} & 3]",
    "r.cells[{i} & 3]",
    "r.weight",
    "v[{i} & 3]",
    "0.1",
    "-2.5",
]
_EXPRESSIONS = [
    "({e} + {e})",
    "({e} - {e})",
    "({e} * {e})",
    "({e} / (2 + fabs({e})))",
    "(-({e}))",
    "({e} < {e} ? {e} : {e})",
    "fmax({e}, {e})",
    "(double)(float){e}",
    "(double)((long double){e} * 1.1L)",
    "split({e}).second",
    "power(sin({e}), k & 3)",
    "choices[k & 1]({e})",
    "weigh(r)",
]
_STATEMENTS = [
    "a = sin({e});",
    "b += tanh({e});",
    "x[{i}] = cos({e});",
    "r.cells[{i} & 3] = atan({e});",
    "r.inner.b = (short)(k >> 2);",
    "k = (k * 31 + (long)(100 * sin({e}))) % 1000;",
    "v = v * 0.5 + (lanes){{a, b, 1, 2}};",
    "v = __builtin_shufflevector(v, v, 3, 0, 2, 1);",
    "{{ union bits u = {{a}}; u.word ^= 1ul << 63; a = u.real; }}",
    "memmove(x + 1, x, 2 * sizeof *x);",
    "__atomic_fetch_add(&k, 3, __ATOMIC_SEQ_CST);",
    "{{ double t[n]; for (long j = 0; j < n; j++) t[j] = x[j] * a; b = sin(t[{i}]); }}",
    "for (long j = 0; j < n; j++) x[j] = x[j] * 0.5 + a;",
]
_CONTROL = [
    "if ({e} > {e}) {{ {s} }} else {{ {s} }}",
    "for (int j = 0; j < n; j++) {{ {s} if ({e} > 1) break; if (k & 1) continue; {s} }}",
    "switch (k & 7) {{ case 0: {s} case 3: {s} break; case 5: goto done; default: {s} }}",
    "{s} {s}",
]


class _Holes:
    """Fills the holes of a template: an index, an expression or a statement."""

    def __init__(self, choose, depth: int) -> None:
        self._choose, self._depth = choose, depth

    def __getitem__(self, hole: str) -> str:
        deep = self._depth > 0
        templates = {"i": _INDICES, "e": _LEAVES + _EXPRESSIONS * deep, "s": _STATEMENTS + _CONTROL * 3 * deep}[hole]
        return self._choose(templates).format_map(_Holes(self._choose, self._depth - 1))


def random_c(seed: int) -> str:
    body = ("{s}\n" * 10).format_map(_Holes(random.Random(seed).choice, 3))
    return f"""{_PRELUDE}
double f(double *x, long n) {{
  double a = x[0], b = x[1];
  long k = n;
  lanes v = {{a, b, x[2], x[3]}};
  struct record r = {{'r', 1.5f, {{a, b, 2, 3}}, {{4, 5}}}};
  {body}
done:
  return a + b + k + v[0] + v[3] + weigh(r);
}}
"""
