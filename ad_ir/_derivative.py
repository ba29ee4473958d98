"""The numba dispatcher that `grad` and its kin return."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from inspect import Parameter
from types import FunctionType
from typing import Any

from numba import typeof
from numba.core import errors, types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.extending import intrinsic

from ad_ir._diagnostics import DifferentiationError
from ad_ir._specialisation import Specialisation
from ad_ir.frontends.numba.operators import Operator
from ad_ir.frontends.numba.pinned import pinned
from ad_ir.frontends.numba.primal import Primal
from ad_ir.targets import cpu

# Options that are left unset would be inherited from whichever jitted function calls it first.
_OPTIONS = {"nopython": True, "nogil": True, "fastmath": False, "forceinline": False}


class Derivative(CPUDispatcher):
    """A jitted function with the parameters of the function that it differentiates."""

    def __init__(self, function: Callable[..., Any], operator: Operator) -> None:
        self._function, self._operator = function, operator
        self._primal = Primal(function)
        if not self._primal.variadic:
            operator.check_count(len(self._primal.signature.parameters))
        self._specialise = functools.cache(functools.partial(Specialisation, self._primal, operator))
        super().__init__(_caller(self._primal, operator, self._specialise), targetoptions=dict(_OPTIONS))

    def inspect_llvm(self, *args: Any, **keywords: Any) -> str:
        """The optimised LLVM IR of the derivative for arguments of these types. It is not run."""
        with global_compiler_lock:
            return str(self._specialise_for(args, keywords).optimised())

    def inspect_asm(self, *args: Any, **keywords: Any) -> str:
        """The assembly of the derivative for arguments of these types. It is not run."""
        with global_compiler_lock:
            return cpu.emit_assembly(self._specialise_for(args, keywords).optimised(), cpu="native")

    def get_call_template(self, args: Sequence[types.Type], keywords: dict[str, types.Type]) -> Any:
        """Types a call from jitted code, where a constant argument is not worth a derivative of its own."""
        plain = tuple(map(types.unliteral, args)), {name: types.unliteral(kind) for name, kind in keywords.items()}
        if plain != (tuple(args), keywords):
            with contextlib.suppress(errors.NumbaError):
                return self.get_call_template(*plain)
        # Inference tries types that it later widens, such as an integer for `x = 0`, and survives only its own errors.
        try:
            return super().get_call_template(args, keywords)
        except TypeError as error:
            raise errors.NumbaTypeError(str(error)) from None
        except DifferentiationError as error:
            if isinstance(error.__cause__, errors.NumbaError):
                raise error.__cause__ from None
            raise

    def _specialise_for(self, args: Sequence[object], keywords: dict[str, object]) -> Specialisation:
        bound = self._primal.signature.bind(*args, **keywords)
        bound.apply_defaults()
        values = (*self._primal.pinned, *bound.args)
        kinds = list(map(typeof, values))
        while True:
            try:
                return self._specialise(tuple(kinds))
            except errors.ForceLiteralArg as request:
                for position in request.requested_args:
                    kinds[position] = types.literal(values[position])

    def _reduce_states(self) -> dict[str, Any]:
        return {"uuid": self._uuid, "function": self._function, "operator": self._operator}

    @classmethod
    def _rebuild(cls, uuid: str, function: Callable[..., Any], operator: Operator) -> "Derivative":
        """A process that receives the same derivative many times compiles it once."""
        derivative: Derivative | None = cls._memo.get(uuid)
        if derivative is None:
            derivative = cls(function, operator)
            derivative._set_uuid(uuid)
        return derivative


def _caller(
    primal: Primal, operator: Operator, specialise: Callable[[tuple[types.Type, ...]], Specialisation]
) -> FunctionType:
    """The Python source of a derivative: one call of an intrinsic that differentiates when it is typed."""

    def derivative(typing_context: Any, *args: types.Type) -> Any:
        specialisation = specialise(args)
        return specialisation.signature, specialisation.emit

    parameters = primal.signature.parameters.values()
    names = [f"*{p.name}" if p.kind is Parameter.VAR_POSITIONAL else p.name for p in parameters]
    bound = {f"_ad_ir_bound_{index}": pinned(value) for index, value in enumerate(primal.pinned)}
    call = f"_ad_ir_derivative({', '.join([*(f'{name}()' for name in bound), *names])})"
    namespace = bound | {"_ad_ir_derivative": intrinsic(derivative)}
    caller = primal.generate(f"{operator.name}_{primal.name}", names, call, namespace)
    caller.__defaults__ = tuple(p.default for p in parameters if p.default is not Parameter.empty) or None
    caller.__doc__ = f"`ad.{operator.name}` of `{primal.name}`."
    return caller
