"""Shipped lexicons, one folder a language."""
