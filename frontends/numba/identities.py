"""Functions that return their argument, and whose names give them a call model."""

from llvmlite import ir


def call_identity(builder: ir.IRBuilder, prefix: str, value: ir.Value) -> ir.Value:
    """The function is named `prefix` and then the type of the float `value`."""
    name = prefix + value.type.intrinsic_name
    if name not in builder.module.globals:
        function = ir.Function(builder.module, ir.FunctionType(value.type, [value.type]), name)
        function.linkage = "linkonce_odr"
        function.attributes = ir.FunctionAttributes(["readnone", "nounwind"])
        ir.IRBuilder(function.append_basic_block("entry")).ret(function.args[0])
    return builder.call(builder.module.globals[name], [value])
