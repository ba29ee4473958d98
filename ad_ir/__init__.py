"""An automatic differentiation compiler for LLVM IR."""
