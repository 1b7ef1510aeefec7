"""Applying a lexicon to text."""
