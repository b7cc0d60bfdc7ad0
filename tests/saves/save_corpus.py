"""Good and bad saves, for both codecs.

A case has a `text`, and either what it is `written` back as, or the `reason` for refusing it with
any details. It may also have:

- `told`: a part of the English message;
- `table`: the outcome at a table, which reads and writes the table's keys too;
- `browser`: the browser's reason, where only Python knows better.
"""

import json
from pathlib import Path

CORPUS = Path(__file__).parents[1] / "data" / "good-and-bad-saves.jsonl"
CASES = [json.loads(line) for line in CORPUS.read_bytes().splitlines()]
