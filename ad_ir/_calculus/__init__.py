"""What is built on derivatives in jitted code: Jacobians, pullbacks, user rules and checkpoints."""
