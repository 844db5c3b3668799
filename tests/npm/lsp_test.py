"""The tests of the native language server, on the package's."""

import unittest

import installed  # noqa: F401
from features_test import Features
from protocol_test import Protocol  # noqa: F401

# It takes minutes here. tests/lsp/features_test.py runs it on any $JANKEN.
del Features.test_every_builtin_typed_a_character_at_a_time

if __name__ == "__main__":
    unittest.main()
