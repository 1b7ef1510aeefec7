"""The `affectkit` command. Commands import the library only when they run, so that `--help` is instant."""

import atexit
import gc
import logging
import os
import sys
from typing import Any

import click

from affectkit import __version__
from affectkit.cli import applying, building, measuring, reviewing, seeding
from affectkit.core.errors import AffectkitError, log


class _Messages(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._shown: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        """A command may take one step twice, and need not say so twice."""
        if record.getMessage() in self._shown:
            return
        self._shown.add(record.getMessage())
        prefix = click.style("Warning: ", fg="yellow") if record.levelno >= logging.WARNING else ""
        click.echo(prefix + record.getMessage(), err=True)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except AffectkitError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            # polars reports a closed pipe as a plain OSError.
            if isinstance(error, BrokenPipeError) or "Broken pipe" in str(error):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                sys.exit(1)
            raise click.ClickException(str(error)) from error
        except MemoryError as error:
            raise click.ClickException("there is not enough memory for this job.") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__)
@click.option("-q", "--quiet", is_flag=True, help="Show only warnings and errors.")
def main(quiet: bool) -> None:
    """Build, measure, correct and apply emotion dictionaries for any language."""
    # Imports and word lists make a great many objects and few cycles, so collecting often, or at exit, only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    log.handlers = [_Messages()]
    log.setLevel(logging.WARNING if quiet else logging.INFO)


for module in (building, measuring, applying, seeding, reviewing):
    for command in module.COMMANDS:
        main.add_command(command)
