"""Which language the command line speaks."""

import sys
from collections.abc import Mapping

from ..words import language_of


def choose_language(flag: str | None, env: Mapping[str, str]) -> str:
    """`flag`, else what `LC_ALL`, `LC_MESSAGES` or `LANG` names, else the system's language."""
    if not isinstance(flag, str | None):
        raise TypeError(f"flag must be text or None, not {type(flag).__name__}")
    if not isinstance(env, Mapping) or not all(isinstance(each, str) for each in env.values()):
        raise TypeError('env must map names to text, such as {"LANG": "ja"}')
    if flag:
        return language_of(flag)
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        tag = env.get(variable, "")
        if tag not in ("", "C", "POSIX") and not tag.startswith("C."):
            return language_of(tag)
    # Elsewhere those variables are the system's setting.
    if sys.platform == "win32":
        from ctypes import windll
        from locale import windows_locale

        return language_of(windows_locale.get(windll.kernel32.GetUserDefaultUILanguage()))
    return "en"
