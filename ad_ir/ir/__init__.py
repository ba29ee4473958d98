"""A small, typed, mutable SSA form of LLVM IR. LLVM reads the input and compiles the output; this is for editing."""
