"""Which build of the engine is running."""

from typing import Final

from poker.engine import errors

# mypyc turns every function into a built-in one, which has no bytecode.
COMPILED: Final = not hasattr(errors.quoted, "__code__")
