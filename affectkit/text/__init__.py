"""Language rules, tokens and lemmas."""
