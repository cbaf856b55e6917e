"""Clean JSON values, written as people and their editors save them."""

import codecs
import json
import re

# Under these keys stands what users wrote, which must come back as it was.
OWN_WORDS = {"name", "text", "question"}
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def respelt(value, change, is_own=False):
    """With every key and every word changed, except for users' own."""
    if isinstance(value, dict):
        return {
            change(key): respelt(item, change, is_own or key in OWN_WORDS)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [respelt(item, change) for item in value]
    return change(value) if isinstance(value, str) and not is_own else value


def outside_strings(pattern, change):
    either = re.compile(rf'"(?:[^"\\]|\\.)*"|({pattern})')
    return lambda text: either.sub(lambda found: change(found[1]) if found[1] else found[0], text)


def same(value):
    return value


def saver(word=same, text=same, encoding="utf-8", mark=b""):
    """Gives a function that saves one value over many lines, or several, one to a line."""

    def save(*values):
        indent = 1 if len(values) == 1 else None
        lines = (json.dumps(respelt(v, word), indent=indent, ensure_ascii=False) for v in values)
        return mark + text("\n".join(lines) + "\n").encode(encoding)

    return save


def pink(word):
    return "pink" if word == "red" else word


def windows_lines(text):
    return text.replace("\n", "\r\n")


clean = saver()
untidiest = saver(
    lambda word: f"\u3000{pink(word).upper()} ",
    lambda text: windows_lines(f"\n{text}\n"),
    "utf-16-le",
    codecs.BOM_UTF16_LE,
)
VARIANTS = {
    "BOM": saver(mark=codecs.BOM_UTF8),
    "UTF-16 LE": saver(encoding="utf-16-le"),
    "UTF-16 BE": saver(encoding="utf-16-be"),
    "UTF-16 LE with BOM": saver(encoding="utf-16-le", mark=codecs.BOM_UTF16_LE),
    "UTF-16 BE with BOM": saver(encoding="utf-16-be", mark=codecs.BOM_UTF16_BE),
    "CRLF": saver(text=windows_lines),
    "CR": saver(text=lambda text: text.replace("\n", "\r")),
    "blank lines": saver(text=lambda text: f"\n{text}".replace("\n", "\n\n \t\n\u3000\n")),
    "upper case": saver(str.upper, outside_strings("true|false|null", str.upper)),
    "lower case": saver(str.lower),
    "title case": saver(str.title, outside_strings("true|false|null", str.title)),
    "full-width letters": saver(lambda word: word.translate(FULL_WIDTH)),
    "spaces": saver(lambda word: f"  {word} \t", outside_strings("[,:]", " {} \t".format)),
    "no-break spaces": saver("\u00a0{}\u202f".format, outside_strings(" ", lambda _: "\u00a0")),
    "full-width spaces": saver("\u3000{}\u3000".format, outside_strings(" ", lambda _: "\u3000")),
    "zero-width spaces": saver("\ufeff{}\u200b".format, outside_strings(",", "{}\u200b".format)),
    "numbers and truths as text": saver(text=outside_strings(r"-?\d+|true|false", '"{}"'.format)),
    "numbers as decimals": saver(text=outside_strings(r"\d+", "{}.0".format)),
    "pink": saver(pink),
    "all at once": untidiest,
}
