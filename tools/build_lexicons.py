"""Build the shipped lexicons, from shipped seeds and open inputs alone.

Usage: python tools/build_lexicons.py [LANG/NAME]...
"""

import logging
import sys
from pathlib import Path

import affectkit as ak
from affectkit.formats.lexicon_file import write_lexicon

LEXICONS = Path(__file__).parent.parent / "lexicons"
NAMES = [f"{code}/{name}" for code in ("en", "fr", "de", "es") for name in ("emotions", "vad")]
NAMES += ["fr/pitel-l2", "en/pitel-l2", "en/affectvec"]
NEEDED = {"encoder", "wordnet", "translations"}

logging.basicConfig(format="%(message)s")
logging.getLogger("affectkit").setLevel(logging.INFO)
for each in sys.argv[1:] or NAMES:
    code, name = each.split("/")
    lexicon = ak.induce(code, name, "affectvec" if name == "affectvec" else "fused")
    if missing := NEEDED - set(lexicon.record["space"].get("source_versions", NEEDED)):
        raise SystemExit(f"{each} would be built without: {', '.join(missing)}")
    write_lexicon(lexicon, LEXICONS / f"{each}.parquet", eight_bit=True)
