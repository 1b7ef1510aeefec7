"""Presets, gold-set declarations and language word lists."""
