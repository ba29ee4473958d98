"""A use of everything in NumPy that numba implements, apart from `np.linalg` and `np.random`.

Each is a function that both NumPy and numba run. The names of its parameters say which inputs it gets.
"""

import cmath
import math
import operator

import numpy as np
from numba.core.registry import cpu_target
from numba.np import ufunc_db
from numpy.lib.stride_tricks import as_strided, sliding_window_view
from numpy.polynomial import polynomial, polyutils

_ARBITRARY = {
    "x": np.array([0.83, 0.21, -0.47, 1.39, -1.12, 0.58]),
    "y": np.array([-0.35, 0.94, 1.71, 0.12, -0.66, 1.23]),
    "m": np.array([[0.72, -1.31, 0.18, 1.54], [-0.26, 0.97, 1.13, -0.81], [1.86, 0.41, -0.59, 0.05]]),
    "z": np.array([0.61 + 0.37j, -0.44 + 0.82j, -1.27 - 0.53j, 0.29 - 1.16j]),
    "s": 0.37,
    "t": 1.61,
}
GENERIC = {name: np.round(value * 2**12) / 2**12 for name, value in _ARBITRARY.items()}
"""Single precision holds them exactly, and the steps of a difference too."""

ROUND = {
    "x": np.array([1.0, 0.0, -1.0, 2.0, 0.5, 1.0]),
    "y": np.array([1.0, 0.0, 3.0, -2.0, 0.25, 2.0]),
    "m": np.array([[0.0, 1.0, 2.0, -1.0], [3.0, -2.0, 1.0, 0.5], [-3.0, 4.0, 0.0, 1.5]]),
    "z": np.array([0.5 + 0j, 0.5j, 2 + 0j, -1 + 1j]),
    "s": 0.5,
    "t": 2.0,
}
"""Zeros, ones and ties: where an implementation is apt to take a shortcut."""

ORDER = np.array([4, 0, 0, 3])
MASK = np.array([True, False, True, True, False, True])
GAPS = np.array([0.0, np.nan, 0.0, 0.0, np.nan, 0.0])
KNOTS = np.array([-2.0, -1.0, 0.0, 0.5, 1.0, 3.0])


def _words(text):
    return text.split()


def _assigned(x, m):
    copy = x.copy()
    copy[ORDER] = m[0]
    copy[MASK] *= 2.0
    copy[1:] = copy[:-1] * x[1:]
    m[:, ::2] = x[:2]
    return copy, m


def _diagonal_filled(m, x):
    np.fill_diagonal(m, x[:3])
    return m


def _filled(x, s):
    x[1:4].fill(s * s)
    return x


def _sorted_in_place(x):
    x.sort()
    return x


def _into_outputs(x, y):
    np.multiply(x, y, x)
    np.exp(x[::-1].copy(), y)
    y += x
    return y


def _enumerated(m):
    total = 0.0
    for (i, j), value in np.ndenumerate(m.T):
        total += (i + 2 * j) * value**2
    return total


def _indexed(m):
    total = 0.0
    for index in np.ndindex(m.shape):
        total += m[index] ** 2 * index[1]
    return total


def _iterated(m, x):
    total = 0.0
    for a, b in np.nditer((m, x[:4])):
        total += a.item() * b.item()
    return total


def _parts_of_polynomial(x):
    made = polynomial.Polynomial(x)
    return made.coef, made.domain


FUNCTIONS = {
    "angle": lambda z: (np.angle(z), np.angle(z[0], True)),
    "append": lambda x, y, m: (np.append(x, y), np.append(m, m[:1], 0)),
    "arange": lambda s, t: np.arange(s, t + 1.2, s),
    "array": lambda s, t, x: (np.array([s, t * s]), np.array(((s, t), (t, 1.0)))),
    "array_split": lambda x: np.array_split(x, 4),
    "asarray": lambda x, s: (np.asarray(x), np.asarray(s), np.asarray([s, 2.0])),
    "asarray_chkfinite": lambda x: np.asarray_chkfinite(x),
    "ascontiguousarray": lambda m: np.ascontiguousarray(m.T),
    "asfortranarray": lambda m: np.asfortranarray(m),
    "atleast_1d": lambda x: np.atleast_1d(x),
    "atleast_2d": lambda x: np.atleast_2d(x),
    "atleast_3d": lambda m: np.atleast_3d(m),
    "average": lambda x, y: (np.average(x), np.average(x, weights=y)),
    "bincount": lambda x: np.bincount(ORDER, x[:4]),
    "broadcast_arrays": lambda m, x: np.broadcast_arrays(m, x[:4]),
    "broadcast_to": lambda x: np.broadcast_to(x, (2, 6)),
    "clip": lambda x, y, s: (np.clip(x, -s, 1.2), np.clip(x, None, y)),
    "column_stack": lambda x, y: np.column_stack((x, y)),
    "complex64": lambda z: np.complex64(z[0]),
    "complex128": lambda s: np.complex128(s) * 1j,
    "concatenate": lambda x, y, m: (np.concatenate((x, y[::2])), np.concatenate((m, m * m), axis=1)),
    "convolve": lambda x, y: np.convolve(x, y[:3]),
    "copy": lambda m: np.copy(m.T),
    "corrcoef": lambda m: np.corrcoef(m),
    "correlate": lambda x, y: np.correlate(x, y[:3]),
    "cov": lambda m: np.cov(m),
    "cross": lambda x, m: np.cross(x[:3], m.T),
    "cumprod": lambda x: np.cumprod(x),
    "cumsum": lambda m: np.cumsum(m),
    "delete": lambda x: (np.delete(x, 2), np.delete(x, ORDER)),
    "diag": lambda x, m: (np.diag(x, 1), np.diag(m)),
    "diagflat": lambda x: np.diagflat(x),
    "diff": lambda m: np.diff(m, 2),
    "dot": lambda m, x: (np.dot(x, x), np.dot(m, x[:4]), np.dot(m.T, m)),
    "dsplit": lambda m: np.dsplit(m.reshape(1, 3, 4), 2),
    "dstack": lambda x, y: np.dstack((x, y)),
    "ediff1d": lambda x, s: np.ediff1d(x, s),
    "expand_dims": lambda m: np.expand_dims(m, 1),
    "extract": lambda x: np.extract(MASK, x),
    "fill_diagonal": _diagonal_filled,
    "flip": lambda m: np.flip(m),
    "fliplr": lambda m: np.fliplr(m),
    "flipud": lambda m: np.flipud(m),
    "float32": lambda s: np.float32(s),
    "float64": lambda s: np.float64(s),
    "frombuffer": lambda x: np.frombuffer(x, np.float64),
    "full": lambda s: np.full((2, 2), s),
    "full_like": lambda x, s: np.full_like(x, s),
    "geomspace": lambda s, t: np.geomspace(s, t, 4),
    "histogram": lambda x: np.histogram(x, 3)[1],
    "hsplit": lambda m: np.hsplit(m, 2),
    "hstack": lambda x, y: np.hstack((x, y)),
    "imag": lambda z: np.imag(z),
    "insert": lambda x, s: np.insert(x, 2, s),
    "interp": lambda x, y, s, m: (np.interp(x, KNOTS, y), np.interp(s, KNOTS[1:5] + 0.01 * m[1], y[:4])),
    "intersect1d": lambda x: np.intersect1d(x[:5], x[2:5]),
    "kaiser": lambda t: (np.kaiser(5, t), np.kaiser(4, 6 * t)),
    "kron": lambda m, x: np.kron(m, x[:2]),
    "linspace": lambda s, t: np.linspace(s, t, 5),
    "logspace": lambda s, t: np.logspace(-s, t / 2, 3),
    "max": lambda m: np.max(m),
    "mean": lambda m: np.mean(m),
    "median": lambda x: (np.median(x), np.median(x[1:])),
    "min": lambda m: np.min(m),
    "amax": lambda m: np.amax(m),
    "amin": lambda m: np.amin(m),
    "moveaxis": lambda m: np.moveaxis(m, 0, 1),
    "nan_to_num": lambda x: np.nan_to_num(x + GAPS),
    "nancumprod": lambda x: np.nancumprod(x + GAPS),
    "nancumsum": lambda x: np.nancumsum(x + GAPS),
    "nanmax": lambda x: np.nanmax(x + GAPS),
    "nanmean": lambda x: np.nanmean(x + GAPS),
    "nanmedian": lambda x: np.nanmedian(x + GAPS),
    "nanmin": lambda x: np.nanmin(x + GAPS),
    "nanpercentile": lambda x, s: np.nanpercentile(x + GAPS, 100 * s),
    "nanprod": lambda x: np.nanprod(x + GAPS),
    "nanquantile": lambda x, s: np.nanquantile(x + GAPS, s),
    "nanstd": lambda x: np.nanstd(x + GAPS),
    "nansum": lambda x: np.nansum(x + GAPS),
    "nanvar": lambda x: np.nanvar(x + GAPS),
    "ndenumerate": _enumerated,
    "ndindex": _indexed,
    "nditer": _iterated,
    "outer": lambda x, y: np.outer(x, y),
    "partition": lambda x: np.partition(x, 2)[2],
    "percentile": lambda x, s: np.percentile(x, np.array([0.0, 100 * s, 100.0])),
    "prod": lambda x: np.prod(x),
    "ptp": lambda m: np.ptp(m),
    "quantile": lambda x, s: np.quantile(x, s),
    "ravel": lambda m: np.ravel(m.T),
    "real": lambda z: np.real(z),
    "repeat": lambda x: (np.repeat(x, 2), np.repeat(x[:4], ORDER)),
    "reshape": lambda m: np.reshape(m, (2, -1)),
    "resize": lambda x: np.resize(x, (3, 3)),
    "roll": lambda m: np.roll(m, 5),
    "roots": lambda s, t: np.sort(np.roots(np.array([s, 3 * t, -1.0]))),
    "rot90": lambda m: np.rot90(m, 3),
    "round": lambda x: np.round(x + 0.003, 1) * x,
    "around": lambda x: np.around(x + 0.02) * x,
    "row_stack": lambda x, y: np.row_stack((x, y)),
    "select": lambda x, y: np.select([MASK, x > -0.2], [x * y, y], 0.5),
    "setdiff1d": lambda x: np.setdiff1d(x[:5], x[3:5]),
    "setxor1d": lambda x: np.setxor1d(x[:3], x[2:5]),
    "sinc": lambda x, z, s: (np.sinc(x), np.sinc(0.05 * z), np.sinc(1e-9 * s) * 1e3),
    "sort": lambda x, m: (np.sort(x), np.sort(m)),
    "split": lambda x: np.split(x, 3),
    "stack": lambda x, y: np.stack((x, y), axis=1),
    "std": lambda m: np.std(m),
    "sum": lambda m, z: (np.sum(m), np.sum(m, axis=0), np.sum(z)),
    "swapaxes": lambda m: np.swapaxes(m, 0, 1),
    "take": lambda x, m: (np.take(x, ORDER), np.take(m, ORDER[1:], axis=1)),
    "take_along_axis": lambda m: np.take_along_axis(m, ORDER[1:].reshape(3, 1), 1),
    "trace": lambda m: np.trace(m, 1),
    "transpose": lambda m: (np.transpose(m), np.transpose(m.reshape(2, 3, 2), (1, 2, 0))),
    "trapezoid": lambda x, y, s: (np.trapezoid(x, y), np.trapezoid(x, dx=s)),
    "tril": lambda m: np.tril(m),
    "trim_zeros": lambda x: np.trim_zeros(x * np.array([0, 0, 1, 1, 1, 0])),
    "triu": lambda m: np.triu(m, 1),
    "union1d": lambda x: np.union1d(x[:3], x[2:5]),
    "unique": lambda x: np.unique(x[ORDER]),
    "unwrap": lambda x: np.unwrap(4 * x),
    "vander": lambda x: np.vander(x, 4),
    "var": lambda m, z: (np.var(m), np.var(z)),
    "vdot": lambda z: np.vdot(z, z * z),
    "vsplit": lambda m: np.vsplit(m, 3),
    "vstack": lambda x, y: np.vstack((x, y)),
    "where": lambda x, y, s: (np.where(MASK, x, y * y), np.where(x > -0.2, s, x)),
    "as_strided": lambda x: as_strided(x, (4, 3), (8, 8)),
    "sliding_window_view": lambda x: sliding_window_view(x, 3),
    "Polynomial": _parts_of_polynomial,
    "polyadd": lambda x, y: polynomial.polyadd(x, y[:4]),
    "polydiv": lambda x, y: polynomial.polydiv(x, y[:3]),
    "polyint": lambda x: polynomial.polyint(x, 2),
    "polymul": lambda x, y: polynomial.polymul(x, y),
    "polysub": lambda x, y: polynomial.polysub(x, y[:4]),
    "polyval": lambda x, y: polynomial.polyval(x, y),
    "as_series": lambda x, y: polyutils.as_series((x, y)),
    "trimseq": lambda x: polyutils.trimseq(x),
}

WITHOUT_DERIVATIVE = _words("""
    all allclose any argmax argmin argpartition argsort argwhere array_equal bartlett blackman bool broadcast_shapes
    count_nonzero digitize dtype empty empty_like eye finfo flatnonzero hamming hanning identity iinfo indices int8
    int16 int32 int64 isclose iscomplex iscomplexobj isin isneginf isposinf isreal isrealobj isscalar nanargmax
    nanargmin nonzero ones ones_like searchsorted shape size tri tril_indices tril_indices_from triu_indices
    triu_indices_from uint8 uint16 uint32 uint64 zeros zeros_like
""")
"""They give no floats, or take none."""

STEERING = {
    "tests": lambda x, y: (
        x * (np.all(x) + 2 * np.any(y) + np.allclose(x, y) + np.array_equal(x, y) + np.count_nonzero(x + 0.3) > 0)
    ),
    "masks": lambda x, y: x * (np.isclose(x, y + 0.3) | np.isin(x, y + 0.3) | np.isposinf(x) | np.isreal(x)),
    "extremes": lambda x: (x[np.argmax(x)], x[np.argmin(x)], x[np.nanargmax(x)], x[np.nanargmin(x)]),
    "orders": lambda x: (x[np.argsort(x)], x[np.argpartition(x, 2)[2]]),
    "searches": lambda x, y: (y[np.searchsorted(KNOTS, x + 0.1)], y[np.digitize(x + 0.1, KNOTS)]),
    "positions": lambda x: (x[np.nonzero(x * MASK)], x[np.flatnonzero(x * MASK)], x[np.argwhere(x * MASK)[0, 0]]),
    "likenesses": lambda x: (np.zeros_like(x) + x, np.ones_like(x) * x),
}
"""Those of `WITHOUT_DERIVATIVE` that look at differentiated values."""

METHODS = {
    "T": lambda m: m.T,
    "astype": lambda x: (x.astype(np.float32), x.astype(np.complex128)),
    "clip": lambda x, s: x.clip(-s, s),
    "conj": lambda z: z.conj(),
    "conjugate": lambda z: z.conjugate(),
    "copy": lambda m: m[:, ::-2].copy(),
    "cumprod": lambda x: x.cumprod(),
    "cumsum": lambda x: x.cumsum(),
    "dot": lambda m, x: m.dot(x[:4]),
    "fill": _filled,
    "flat": lambda m: m.T.flat[5],
    "flatten": lambda m: m.T.flatten(),
    "imag": lambda z: z.imag,
    "item": lambda x: x[2:3].item(),
    "max": lambda m: m.max(),
    "mean": lambda m: m.mean(),
    "min": lambda m: m.min(),
    "prod": lambda x: x.prod(),
    "ravel": lambda m: m.ravel(),
    "real": lambda z: z.real,
    "repeat": lambda x: x.repeat(2),
    "reshape": lambda m: m.reshape(4, 3),
    "sort": _sorted_in_place,
    "std": lambda m: m.std(),
    "sum": lambda m: (m.sum(), m.sum(axis=1)),
    "take": lambda x: x.take(ORDER),
    "tobytes": lambda x: np.frombuffer(x.tobytes(), np.float64),
    "transpose": lambda m: m.transpose(1, 0),
    "var": lambda m: m.var(),
    "view": lambda x, z: (x.view(np.complex128), z.view(np.float64), x.view(np.int64).copy().view(np.float64)),
}

METHODS_WITHOUT_DERIVATIVE = _words("""
    __hash__ all any argmax argmin argsort ctypes dtype flags itemsize nbytes ndim nonzero shape size strides
""")

SYNTAX = {
    "slices": lambda m: (m[::-1, 1::2], m[..., 1], m[None, 2]),
    "fancy indices": lambda x, m: (x[ORDER], m[:, ORDER[1:]], x[MASK], m[m[:, 0] > 0.3]),
    "assignment": _assigned,
    "outputs": _into_outputs,
    "broadcasting": lambda m, x, s: m * x[:4] / (2 + s) - x[:3, None] ** 2,
    "matmul": lambda m, x: (m @ m.T, x[:3] @ m),
    "builtins": lambda x, s, t: (min(s, t), max(x), sum(x), abs(x[1]), round(t, 1) * s, divmod(t, s), float(s)),
}


_POSITIVE = _words("log log2 log10 sqrt cbrt power float_power pow reciprocal gamma lgamma")
_QUOTIENTS = _words("divide floor_divide remainder fmod divmod arctan2 atan2 truediv floordiv mod")


def _call(function, count, first, second):
    """Its arguments bring the inputs into the function's domain, and keep their zeros and ties where they can."""
    name = function.__name__
    if name == "ldexp":
        arguments = [first, "3"]
    elif name in ("arccosh", "acosh"):
        arguments = [f"2 + {first} * quarter"]
    elif name in _POSITIVE and first != "z":
        arguments = [f"1 + {first} * quarter", second]
    elif name in _QUOTIENTS:
        arguments = [first, f"3 * quarter + {second} * quarter"]
    else:
        arguments = [first, second] if count == 2 else [f"{first} * quarter"]
    return f"function({', '.join(arguments[:count])})"


def _on_arrays(function, count, *, real):
    parameters, operands = ("x, y", ("x", "y")) if real else ("z", ("z", "z[::-1]"))
    return _lambda(parameters, _call(function, count, *operands), function)


def _on_scalars(function, count, *, real):
    parameters, operands = ("x, y", "x, y") if real else ("z", "z, z[::-1]")
    first = parameters[0]
    return _lambda(parameters, f"[{_call(function, count, first, 'b')} for {first}, b in zip({operands})]", function)


def _lambda(parameters, body, function):
    return eval(f"lambda {parameters}: {body}", {"function": function, "quarter": np.float32(0.25)})


def _named(module):
    return [getattr(module, name) for name in sorted(implemented(module))]


def implemented(module):
    """The names in `module` that numba's registry has."""
    cpu_target.target_context.refresh()
    values = {name: value for name in dir(module) if name[0] != "_" and callable(value := getattr(module, name))}
    return {name for name, value in values.items() if cpu_target.typing_context._lookup_global(value) is not None}


_BINARY = (math.atan2, math.copysign, math.hypot, math.ldexp, math.nextafter, math.pow)
_ARITHMETIC = (operator.add, operator.sub, operator.mul, operator.truediv, operator.pow)

ELEMENTWISE = {
    **{
        f"np.{ufunc.__name__}{'' if real else ', complex'}": _on_arrays(ufunc, ufunc.nin, real=real)
        for real in (True, False)
        for ufunc in ufunc_db.get_ufuncs()
        if any(loop[0] == ("d" if real else "D") for loop in ufunc_db.get_ufunc_info(ufunc))
    },
    **{
        f"math.{function.__name__}": _on_scalars(function, 1 + (function in _BINARY), real=True)
        for function in _named(math)
        if function is not math.gcd
    },
    **{
        f"cmath.{function.__name__}": _on_scalars(function, 1 + (function is cmath.rect), real=function is cmath.rect)
        for function in _named(cmath)
    },
    **{f"{op.__name__}": _on_scalars(op, 2, real=True) for op in (*_ARITHMETIC, operator.floordiv, operator.mod)},
    **{f"{op.__name__}, complex": _on_scalars(op, 2, real=False) for op in _ARITHMETIC},
    "abs, complex": _on_scalars(abs, 1, real=False),
}
"""Made from numba's own tables, and so complete."""
