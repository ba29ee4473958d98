"""Writes a random program from a seed. Every program terminates, indexes in bounds and stays in its functions' domains.

A program is `f(x, y, c, a, n)`: `x`, `y` and `a` are differentiated, `c` is a constant array that it may use as a
workspace, and `n` is a small integer. It may come with a function `g` of its own, which may be recursive.
"""

import copy
import random
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

LENGTH = 4
MAX_N = 3
ROUND_NUMBERS = (0.0, 1.0, 1.0, -1.0, 0.5, 2.0)
"""Where LLVM, told that a value equals one of these, folds away the arithmetic that carries its derivative."""


class Point(NamedTuple):
    x: list[float]
    y: list[float]
    c: list[float]
    a: float
    n: int

    @property
    def has_ties(self):
        """Whether an input is a round number or equals another, so that it may lie on the border of two paths."""
        inputs = [*self.x, *self.y, *self.c, self.a]
        return len(set(inputs)) < len(inputs) or any(round(value * 20, 9).is_integer() for value in inputs)


class Program(NamedTuple):
    source: str
    points: list[Point]
    """The source's tests for equality hold at the first, unless it has overwritten what they read."""


@dataclass
class Scope:
    scalars: list[str]
    arrays: dict[str, int]
    """By name, with their lengths."""

    integers: dict[str, int] = field(default_factory=dict)
    """By name, with an upper bound. None is negative."""

    in_loop: bool = False
    depth: int = 0


def generate(seed, attempt=0, size=5):
    """`size` is about the number of statements."""
    rng = random.Random(f"{seed}/{attempt}")
    points = [_point(rng, chance_of_round) for chance_of_round in (0.4, 0, 0, 0)]
    return Program(_Writer(rng, points[0]).program(size), points)


def _point(rng, chance_of_round):
    def number():
        return rng.choice(ROUND_NUMBERS) if rng.random() < chance_of_round else round(rng.uniform(-1.5, 1.5), 3)

    return Point(*([number() for _ in range(LENGTH)] for _ in "xyc"), number(), rng.randint(0, MAX_N))


class _Writer:
    def __init__(self, rng, anchor):
        self.rng, self.anchor = rng, anchor
        self.lines, self.names, self.budget = [], 0, 0
        self.scope = Scope([], {})
        self.has_g = self.in_g = False

    def program(self, size):
        if self.rng.random() < 0.2:
            self.own_callee(size // 2)
            size -= size // 2
        self.lines.append("def f(x, y, c, a, n):")
        self.scope = Scope(["a"], dict.fromkeys("xyc", LENGTH), {"n": MAX_N}, depth=1)
        self.budget = self.rng.randint(size // 2 + 1, size + 1)
        self.write(f"s = {self.rng.choice(['0.0', '1.0', 'a', self.element()])}")
        self.scope.scalars.append("s")
        if self.has_g:
            self.write(f"s += {self.call_of_g()}")
        while self.budget > 0:
            self.statement()
        self.write(f"return {self.result()}")
        return "\n".join(self.lines) + "\n"

    def own_callee(self, size):
        self.lines.append("def g(x, y, a, n):")
        self.scope = Scope(["a"], dict.fromkeys("xy", LENGTH), {"n": MAX_N}, depth=1)
        self.in_g, self.budget = True, size
        recursive = self.rng.random() < 0.6
        if recursive:
            with self.block("if n == 0:"):
                self.write(f"return a * {self.element()}")
        self.statement()
        if recursive:
            self.write(
                f"a {self.rng.choice('+*')}= g({self.rng.choice(['x, y', 'y, x', 'x, x'])}, {self.leaf()}, n - 1)"
            )
        while self.budget > 0:
            self.statement()
        self.write(f"return {self.scalar(1)} + a")
        self.lines.append("")
        self.has_g, self.in_g = True, False

    def result(self):
        """Reads much of the state, so that little of the program is dead."""
        arrays = self.rng.sample(list(self.scope.arrays), 2)
        terms = [*self.scope.scalars[1:], self.scalar(1), f"weigh({arrays[0]})"]
        return " + ".join(terms + [f"dot({arrays[1]}, {arrays[1]})"] * (self.rng.random() < 0.5))

    # Plumbing

    def write(self, line):
        self.lines.append("    " * self.scope.depth + line)

    @contextmanager
    def block(self, header):
        """Names that it defines end with it, so each is defined on every path to its uses."""
        self.write(header)
        outer, self.scope = self.scope, copy.deepcopy(self.scope)
        self.scope.depth += 1
        yield
        self.scope = outer

    def fresh(self, letter):
        self.names += 1
        return f"{letter}{self.names}"

    def pick(self, *options):
        """Runs one of the (weight, function) pairs."""
        weights, functions = zip(*options, strict=True)
        return self.rng.choices(functions, weights)[0]()

    def recent(self, names):
        """Favours the latest, so that what is defined gets used."""
        names = list(names)
        return names[-1] if self.rng.random() < 0.35 else self.rng.choice(names)

    # Expressions. None has an effect.

    def constant(self):
        return self.rng.choice(["0.5", "0.75", "1.25", "2.0", "(-0.5)", "1.0", "0.3"])

    def index(self, length):
        if self.rng.random() < 0.25:
            return str(self.rng.randrange(-1, length))
        name = self.recent(self.scope.integers)
        forms = [f"({name} + {self.rng.randint(1, 3)}) % {length}", f"{name} * 3 % {length}"]
        if self.scope.integers[name] < length:
            forms += [name] * 4 + [f"{name} - 1", f"{length - 1} - {name}"]
        return self.rng.choice(forms)

    def element(self):
        name = self.recent(self.scope.arrays)
        return f"{name}[{self.index(self.scope.arrays[name])}]"

    def leaf(self):
        return self.pick((5, self.element), (4, lambda: self.recent(self.scope.scalars)), (0.7, self.constant))

    def scalar(self, depth=2):
        if depth == 0:
            return self.leaf()

        def operand():
            return self.scalar(self.rng.randrange(depth))

        def positive():
            return f"(1.25 + {self.leaf()} ** 2)"

        return self.pick(
            (6, lambda: f"{operand()} * {operand()}"),
            (3, lambda: f"({operand()} {self.rng.choice('+-')} {operand()})"),
            (3, lambda: f"math.{self.rng.choice(['sin', 'cos', 'tanh', 'exp'])}({operand()})"),
            (1, lambda: f"{operand()} / {positive()}"),
            (0.7, lambda: f"math.{self.rng.choice(['sqrt', 'log'])}{positive()}"),
            (0.3, lambda: f"{positive()} ** math.sin({self.leaf()})"),
            (0.7, lambda: f"{self.rng.choice(['max', 'min'])}({operand()}, {operand()})"),
            (0.4, lambda: f"abs({operand()})"),
            (0.6, lambda: f"({operand()} if {self.condition()} else {operand()})"),
            (0.4, lambda: f"{self.recent(self.scope.integers)} * {operand()}"),
            (1.2, self.pure_call),
        )

    def pure_call(self):
        length = self.length()
        return self.pick(
            (2, lambda: f"dot({self.array(length)}, {self.array(length)})"),
            (1, lambda: f"first_above({self.array(length)}, {self.leaf()})"),
            (1, lambda: f"horner({self.array(length)}, {self.leaf()}, n)"),
            (1, lambda: f"tree({self.leaf()}, n)"),
            (0.7, lambda: f"np.sum({self.array(length)})"),
            (0.3, lambda: f"np.sum({self.array_expression(length)})"),
        )

    def condition(self):
        integer = self.recent(self.scope.integers)
        return self.pick(
            (3, lambda: f"{self.element()} {self.rng.choice(['<', '>', '<=', '>='])} {self.leaf()}"),
            (1, lambda: f"{self.recent(self.scope.scalars)} {self.rng.choice('<>')} {self.element()}"),
            (1, lambda: f"{self.element()} > 0.1 {self.rng.choice(['and', 'or'])} {self.element()} < 0.4"),
            (2, lambda: self.rng.choice([f"{integer} % 2 == 0", f"{integer} > 1", f"{integer} == 1"])),
            (1, lambda: "{} {} {}".format(*self.equality())),
        )

    def equality(self):
        """An input, `==` or `!=`, and something that it equals at the first point."""
        inputs = {f"{name}[{k}]": getattr(self.anchor, name)[k] for name in "xy" for k in range(LENGTH)}
        inputs["a"] = self.anchor.a
        left = self.rng.choice([name for name, value in inputs.items() if value in ROUND_NUMBERS] or ["a"])
        twins = [name for name, value in inputs.items() if value == inputs[left] and name != left]
        return left, self.rng.choice(["==", "==", "!="]), self.rng.choice([*twins, *[repr(inputs[left])] * 2])

    def length(self):
        return self.scope.arrays[self.recent(self.scope.arrays)]

    def named_array(self, length):
        return self.recent(name for name, known in self.scope.arrays.items() if known == length)

    def array(self, length):
        """An existing array of that length, or a view of one."""
        name = self.recent(name for name, known in self.scope.arrays.items() if known >= length)
        spare = self.scope.arrays[name] - length
        if not spare:
            return name if self.rng.random() < 0.88 else f"{name}[::-1]"
        start = self.rng.randint(0, spare)
        strided = [f"{name}[{start % 2}::2]"] * (spare == length)
        return self.rng.choice([f"{name}[{start}:{start + length}]", *strided])

    def array_expression(self, length):
        p, q, s = self.array(length), self.array(length), self.leaf()
        return self.rng.choice(
            [f"{p} * {q}", f"{p} * {s} + {q}", f"np.sin({p}) * {q}", f"np.tanh({p} - {s})", f"np.maximum({p}, {s})"]
            + [f"np.where({p} > 0.2, {q}, {s})", f"np.cumsum({p})"] * (self.rng.random() < 0.5)
        )

    def new_array(self, length):
        return self.pick(
            (2, lambda: f"np.zeros({length})"),
            (1, lambda: f"np.full({length}, {self.leaf()})"),
            (2, lambda: f"{self.array(length)}.copy()"),
            (3, lambda: f"scaled({self.array(length)}, {self.leaf()})"),
            (2, lambda: self.array_expression(length)),
        )

    def either_array(self, length):
        return self.pick(
            (3, lambda: f"{self.array(length)} if {self.condition()} else {self.array(length)}"),
            (1, lambda: f"larger({self.array(length)}, {self.array(length)})"),
        )

    def call_of_g(self):
        return f"g({self.named_array(LENGTH)}, {self.named_array(LENGTH)}, {self.leaf()}, n)"

    # Statements

    def statement(self):
        self.budget -= 1
        nests = self.scope.depth < 4 and self.budget > 0
        self.pick(
            (4, self.update_scalar),
            (1, self.define_scalar),
            (5, self.update_element),
            (1, self.update_array),
            (2.5, self.define_array),
            (1.5, self.rebind_array),
            (1.5, self.call_with_effects),
            (0.3, self.matrix),
            (0.7, self.at_equality),
            (2.5 * self.scope.in_loop, self.leave_loop),
            (0.5, self.return_early),
            (9 * nests, self.for_loop),
            (2 * nests, self.while_loop),
            (3 * nests, self.branch),
        )

    def body(self):
        self.statement()
        while self.budget > 0 and self.rng.random() < 0.65:
            self.statement()

    def update_scalar(self):
        self.write(f"{self.recent(self.scope.scalars)} {self.rng.choice(['=', '+=', '+=', '*='])} {self.scalar()}")

    def define_scalar(self):
        self.write(f"{(name := self.fresh('t'))} = {self.scalar()}")
        self.scope.scalars.append(name)

    def update_element(self):
        if self.rng.random() < 0.1:
            first, second = self.element(), self.element()
            self.write(f"{first}, {second} = {second}, {first}")
        else:
            self.write(f"{self.element()} {self.rng.choice(['=', '=', '+=', '*=', '-='])} {self.scalar()}")

    def update_array(self):
        # Unlike NumPy, numba does not copy an operand that overlaps the target of `+=`, so these operands are new.
        length = self.length()
        self.pick(
            (1, lambda: self.write(f"{self.array(length)}[:] = {self.leaf()}")),
            (1, lambda: self.write(f"{self.named_array(length)} *= {self.leaf()}")),
            (0.5, lambda: self.write(f"{self.named_array(length)} += {self.new_array(length)}")),
            (0.5, lambda: self.write(f"{self.array(length)}[:] = {self.array(length)}")),
        )

    def define_array(self):
        name, length = self.fresh("p"), self.rng.choice([LENGTH, LENGTH, LENGTH, 3, 2])
        if self.rng.random() < 0.15:
            self.write(f"{name} = np.empty({length})")
            with self.block(f"for {(counter := self.fresh('i'))} in range({length}):"):
                self.scope.integers[counter] = length - 1
                self.write(f"{name}[{counter}] = {self.scalar()}")
        else:
            self.write(f"{name} = {self.rng.choice([self.array, self.new_array, self.either_array])(length)}")
        self.scope.arrays[name] = length
        self.pick((2, self.update_element), (1, self.update_scalar))

    def rebind_array(self):
        length = self.length()
        first, second = self.named_array(length), self.named_array(length)
        if first != second and self.rng.random() < 0.6:
            self.write(f"{first}, {second} = {second}, {first}")
        else:
            self.write(f"{first} = {self.rng.choice([self.array, self.new_array, self.either_array])(length)}")

    def matrix(self):
        """Rows and columns of one allocation, which cross."""
        name, row, column = self.fresh("m"), self.fresh("p"), self.fresh("p")
        self.write(f"{name} = np.zeros((3, {LENGTH}))")
        self.write(f"{row}, {column} = {name}[{self.index(3)}], {name}[:, {self.index(LENGTH)}]")
        self.write(f"axpy({row}, {self.array(LENGTH)}, {self.leaf()})")
        self.scope.arrays |= {row: LENGTH, column: 3}
        self.write(f"{self.recent(self.scope.scalars)} += weigh({column}) * {self.element()}")

    def call_with_effects(self):
        length, target = self.length(), self.recent(self.scope.scalars)
        callee = self.rng.choice(["axpy", "smooth", "exchange", "ripple"])
        self.pick(
            (3, lambda: self.write(f"{callee}({self.array(length)}, {self.array(length)}, {self.leaf()})")),
            (1, lambda: self.write(f"{target} *= take({self.array(length)}, {self.rng.randrange(length)})")),
            (4 * (self.has_g and not self.in_g), lambda: self.write(f"{target} += {self.call_of_g()}")),
        )

    def at_equality(self):
        """Uses a value where it is known to equal another."""
        left, relation, right = self.equality()
        target = self.recent(self.scope.scalars)
        with self.block(f"if {left} {relation} {right}:"):
            self.write(f"{target} += {left} * {self.leaf()}")
        if relation == "!=":
            with self.block("else:"):
                self.write(f"{target} -= math.sin({left}) * {self.leaf()}")

    def leave_loop(self):
        with self.block(f"if {self.condition()}:"):
            if self.rng.random() < 0.3:
                self.update_element()
            self.write(self.rng.choice(["break", "continue"]))
        self.pick((1, self.update_element), (1, self.update_scalar))

    def return_early(self):
        with self.block(f"if {self.condition()}:"):
            self.write(f"return {self.scalar(1)} + {self.scope.scalars[-1]}")

    def branch(self):
        with self.block(f"if {self.condition()}:"):
            self.body()
        if self.rng.random() < 0.5:
            with self.block("else:"):
                self.body()

    def for_loop(self):
        if self.rng.random() < 0.12:
            with self.block(f"for {(item := self.fresh('v'))} in {self.array(self.length())}:"):
                self.scope.scalars.append(item)
                self.loop_body()
            return
        array, outer = self.recent(self.scope.arrays), self.recent(self.scope.integers)
        last, most = self.scope.arrays[array] - 1, self.scope.integers[outer]
        ranges = [
            *[(f"{array}.size", last)] * 3,
            (f"1, {array}.size", last),
            (f"{array}.size - 1, -1, -1", last),
            (f"0, {array}.size, 2", last),
            (f"{outer}, {array}.size", last),
            (outer, max(most - 1, 0)),
            (f"{outer} + 1", most),
            ("3", 2),
        ]
        if self.scope.depth == 1:
            ranges.append(("n + 17", MAX_N + 16))  # long enough to enter a vectorised loop
        limits, bound = self.rng.choice(ranges)
        with self.block(f"for {(counter := self.fresh('i'))} in range({limits}):"):
            self.scope.integers[counter] = bound
            self.loop_body()

    def while_loop(self):
        counter, limit = self.fresh("k"), self.rng.randint(2, 5)
        self.write(f"{counter} = 0")
        condition = self.rng.choice([f"{counter} < {limit} and ({self.condition()})", f"{counter} <= n", "True"])
        with self.block(f"while {condition}:"):
            self.write(f"{counter} += 1")
            if condition == "True":
                self.update_scalar()
                with self.block(f"if {counter} >= {limit} or {self.element()} > 1.1:"):
                    self.write("break")
            self.scope.integers[counter] = max(limit, MAX_N + 1)
            self.loop_body()

    def loop_body(self):
        self.scope.in_loop = True
        self.body()
