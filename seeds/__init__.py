"""Shipped seed sets, one folder a language."""
