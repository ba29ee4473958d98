"""Runs LLVM's scalar optimisations, with neither vectorising nor unrolling.

LLVM keeps values, not derivatives: after `if w == 1.0` it replaces `w * x` by `x`. So while it runs, tests of float
equality are opaque calls.
"""

import re
from functools import cache
from typing import Any

import llvmlite.binding as binding

from ad_ir._diagnostics import InternalError
from ad_ir.ir import llvm
from ad_ir.ir.builder import NO_EFFECTS
from ad_ir.ir.llvm import ModuleRef
from ad_ir.ir.module import Module
from ad_ir.ir.parser import parse_module

_OPERAND = r'(%"[^"]*"|[^\s,()]+)'
_EQUALITY = re.compile(rf"= fcmp (?:\w+ )*?(oeq|ueq|one|une) (\w+) {_OPERAND}, {_OPERAND}")
_ARGUMENT = rf"\w+ (?:\w+(?:\([^)]*\))? )*{_OPERAND}"
_HIDDEN = re.compile(rf"= (?:tail )?call [^@\n]*@ad\.fcmp\.(\w+)\.(\w+)\({_ARGUMENT}, {_ARGUMENT}\)(?: #\d+)?")


def simplify(text: str, level: int, prune_references: bool) -> Module:
    # LLVM prints a warning about each request of a loop's that it does not meet.
    module = _parse(_hide_equality(re.sub(r", !llvm\.loop !\d+", "", text)))
    builder = _pass_builder(module, level)
    if level == 1:
        early = binding.create_new_module_pass_manager()
        early.add_global_dead_code_eliminate_pass()
        early.add_sroa_pass()
        early.add_simplify_cfg_pass()
        if prune_references:
            early.add_refprune_pass()
        early.run(module, builder)
    manager = builder.getModulePassManager()
    if prune_references:
        manager.add_refprune_pass()
    manager.run(module, _pass_builder(module, level))
    return canonicalise(module)


def unroll_marked_loops(text: str) -> str:
    module = _parse(_hide_equality(text))
    manager = binding.create_new_module_pass_manager()
    manager.add_loop_unroll_pass()
    manager.run(module, _pass_builder(module, 0))
    return _reveal_equality(str(module))


def _parse(text: str) -> ModuleRef:
    try:
        return llvm.parse(text)
    except RuntimeError as error:
        raise InternalError(f"LLVM rejects what ad-ir built: {error}") from None


def _reveal_equality(text: str) -> str:
    return _HIDDEN.sub(r"= fcmp \1 \2 \3, \4", text)


def canonicalise(module: ModuleRef) -> Module:
    manager = binding.create_new_module_pass_manager()
    manager.add_unify_function_exit_nodes_pass()
    manager.add_loop_simplify_pass()
    manager.add_lcssa_pass()
    manager.run(module, _pass_builder(module, 0))
    return parse_module(_reveal_equality(str(module)))


def _hide_equality(text: str) -> str:
    declarations: dict[str, str] = {}

    def hide(test: re.Match[str]) -> str:
        predicate, type_, left, right = test.groups()
        if "%" not in left + right:
            return test[0]
        name = f"@ad.fcmp.{predicate}.{type_}"
        declarations[name] = f"declare i1 {name}({type_}, {type_}) {' '.join(NO_EFFECTS)}\n"
        return f"= call i1 {name}({type_} {left}, {type_} {right})"

    text = _EQUALITY.sub(hide, re.sub(r"\ndeclare i1 @ad\.fcmp\..*", "", text))
    return text + "".join(declarations.values())


def _pass_builder(module: ModuleRef, level: int) -> Any:
    options = binding.create_pipeline_tuning_options(level)
    options.loop_unrolling = options.loop_vectorization = options.slp_vectorization = False
    options.loop_interleaving = False
    return binding.create_pass_builder(_machine(module.triple), options)


@cache
def _machine(triple: str) -> Any:
    llvm.initialise()
    return binding.Target.from_triple(triple or binding.get_process_triple()).create_target_machine()
