"""Function types of the private target's own.

numba interns types across targets, yet keeps in them which implementation was typed last, and for a method the context
that first asked. Sharing them would let a derivative, typed in the middle of its caller, corrupt that caller.
"""

import weakref
from collections.abc import Callable
from typing import Any

from numba.core import types, utils
from numba.core.datamodel import default_manager
from numba.core.typing.templates import AbstractTemplate


class PrivateFunction(types.Function):
    name: str

    def __init__(self, templates: Any) -> None:
        super().__init__(templates)
        self.name = self.name.removeprefix("Private")  # numba's messages show it

    def augment(self, other: types.Type) -> "PrivateFunction | None":
        if isinstance(other, types.Function) and other.typing_key == self.typing_key:
            return PrivateFunction(self.templates + other.templates)
        return None


class PrivateMethod(types.BoundFunction):
    pass


default_manager.register(PrivateFunction, default_manager._handlers[types.Function])
default_manager.register(PrivateMethod, default_manager._handlers[types.BoundFunction])


def overloaded_method(method: types.BoundFunction) -> PrivateMethod:
    """An `@overload_method` that is typed in the context of its call."""
    overload = method.template._overload_func
    # While `method` stays interned the CPU would be handed it, and would compile its own code in our context.
    types.abstract._typecache.pop(weakref.ref(method), None)

    def resolve(context: Any, args: tuple[types.Type, ...], keywords: dict[str, types.Type]) -> Any:
        function = context.resolve_value_type(overload)
        signature = function.get_call_type(context, args, keywords)
        for template in function.templates:
            method.template._inline_overloads.update(template._inline_overloads)
        return signature.replace(pysig=utils.pysignature(overload))

    return _method(method.this, resolve, method.template, method.typing_key)


def jitclass_method(instance: types.ClassInstanceType, name: str, function: types.Dispatcher) -> PrivateMethod:
    return _method(instance, function.get_call_type, AbstractTemplate, (types.ClassInstanceType, name))


def _method(receiver: types.Type, resolve: Callable[..., Any], base: type, key: object) -> PrivateMethod:
    def generic(template: Any, args: tuple[types.Type, ...], keywords: dict[str, types.Type]) -> Any:
        return resolve(template.context, (receiver, *args), keywords).as_method()

    return PrivateMethod(type("MethodTemplate", (base,), {"key": key, "generic": generic}), receiver)
