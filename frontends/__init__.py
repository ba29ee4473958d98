"""One package per source language: how to get its IR, what is asked for, and models of its runtime."""
