"""The front end for modules that a compiler has already written: LLVM IR as text or bitcode."""
