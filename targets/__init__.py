"""One package per kind of machine: storage, code generation and launch."""
