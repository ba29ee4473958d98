"""The differentiator. It knows no source language and no target; front ends import only the names below."""

from ad_ir.passes.call_models import Allocation, CallModel, Product, Runtime, Transfer
from ad_ir.passes.request import Activity, Derived, Mode, Request

__all__ = ["Activity", "Allocation", "CallModel", "Derived", "Mode", "Product", "Request", "Runtime", "Transfer"]
