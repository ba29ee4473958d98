"""The differentiator. It knows no source language and no target; front ends import only the names below."""

from ad_ir.passes.call_models import Allocation, CallModel, Product, Runtime, Transfer
from ad_ir.passes.request import MOST_TANGENTS, Activity, Derived, Layout, Mode, Request, Use

__all__ = [
    "MOST_TANGENTS",
    "Activity",
    "Allocation",
    "CallModel",
    "Derived",
    "Layout",
    "Mode",
    "Product",
    "Request",
    "Runtime",
    "Transfer",
    "Use",
]
