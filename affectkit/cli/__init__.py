"""Commands: options in, a library call, output out."""
