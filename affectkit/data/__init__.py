"""Where the shipped files live: starter spaces here, and seeds, lexicons and configs in sub-packages."""

from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

STARTERS = Path(__file__).parent


def shipped(kind: Literal["seeds", "lexicons", "configs"]) -> Path:
    return Path(str(files(f"affectkit.data.{kind}")))


def shipped_config(name: str) -> dict[str, Any]:
    """A file of `configs/` with every scalar as a string, or nothing if there is no such file."""
    import yaml

    path = shipped("configs") / f"{name}.yaml"
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path.is_file() else {}
