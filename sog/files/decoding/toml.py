"""TOML, with a plain message for every way in which `tomllib` can fail."""

import re
import tomllib
from typing import Any

from sog.errors import NotUnderstood, quoted

_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(r"\.(?:[^.=,\n]*+\.){16}")

# What a word processor or a web page leaves in pasted text.
_TYPOGRAPHY = str.maketrans("\u00a0\u201c\u201d\u201e", ' """')


def parse_toml(text: str, source: str) -> dict[str, Any]:
    # tomllib takes quadratic time over a long dotted key.
    if _DEEP_KEY.search(_STRING_OR_COMMENT.sub("", text)):
        raise NotUnderstood(f"{source}: a key has over the limit of 16 dots. Shorten it.", "limit")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        if (plain := text.translate(_TYPOGRAPHY)) != text:
            return parse_toml(plain, source)
        raise NotUnderstood(_explained(str(fault), text, source), "bad-file") from None
    except RecursionError:
        raise NotUnderstood(f"{source}: its brackets are nested too deep.", "limit") from None
    except ValueError:
        raise NotUnderstood(f"{source}: a number has too many digits.", "limit") from None


def _explained(fault: str, text: str, source: str) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", fault, re.DOTALL)
    if not found:
        return f"{source}: {fault}. Close the last bracket or quotation mark."
    line = text.split("\n")[int(found[2]) - 1]
    fix = 'Write key = value, with words and units in plain "quotes" and a point for decimals.'
    if re.search("twice|overwrite", found[1]):
        fix = "Give each key and each table once."
    return f"{source}, line {found[2]}: {found[1][:100]} in {quoted(line)}. {fix}"
