"""The function that `vjp` returns."""

import functools
import threading
from typing import Any

from numba.core import types

from ad_ir._calculus.flat import Flat
from ad_ir._calculus.leafwise import copied, matching_paths
from ad_ir._calculus.source import Source, generated, is_array
from ad_ir._specialisation import Specialisation


class Pullback:
    """Takes a cotangent with the structure of the result, and returns a tuple of gradients. It owns the tape."""

    def __init__(self, reverse: Specialisation, result: object, seeds: object, state: object) -> None:
        self._pull, shapes_of = _compiled(reverse)
        self._kept = shapes_of(result), seeds, state
        self._lock = threading.Lock()  # the calls share the shadows

    def __call__(self, cotangent: object) -> tuple[Any, ...]:
        with self._lock:
            gradients: tuple[Any, ...] = self._pull(cotangent, *self._kept)
        return gradients


@functools.lru_cache(maxsize=256)
def _compiled(reverse: Specialisation) -> tuple[Any, Any]:
    result = reverse.signature.return_type[0][0]

    @generated
    def pull(cotangent: types.Type, shapes: types.Type, seeds: types.Type, state: types.Type) -> Any:
        source = Source(reverse=reverse.pullback)
        flat, lines = Flat(source, result, "shapes"), ["seeds[:] = 0.0"]
        for path in matching_paths(cotangent, result, "the cotangent"):
            if is_array(flat.leaves[path]):
                message = f"the cotangent{path} must have the shape of the result{path}"
                lines.append(f"if cotangent{path}.shape != {flat.shape(path)}: raise ValueError({message!r})")
            lines += flat.add("seeds", path, "cotangent" + path)
        lines += ["gradients = reverse(state)", f"return {copied(source, reverse.gradient_type(state), 'gradients')}"]
        return source.jitted("pull", ["cotangent", "shapes", "seeds", "state"], *lines)

    source = Source(pull=pull)
    return (
        source.jitted(
            "pullback", ["cotangent", "shapes", "seeds", "state"], "return pull(cotangent, shapes, seeds, state)"
        ),
        source.jitted("shapes_of", ["result"], f"return {Flat(source, result, '').shapes_of('result')}"),
    )
