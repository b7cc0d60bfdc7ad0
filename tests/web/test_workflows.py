import re

from tables import ROOT


def test_every_checkout_fetches_the_whole_history():
    text = "".join(path.read_text("utf-8") for path in (ROOT / ".github/workflows").glob("*.yml"))
    whole = re.findall(r"actions/checkout@\S+\s+with:\s+fetch-depth: 0\n", text)
    assert 0 < len(whole) == text.count("actions/checkout@")
