"""Readers and writers of every file that users bring or take away."""
