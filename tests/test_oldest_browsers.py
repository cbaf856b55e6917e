"""The linters refuse what the browsers in web/browsers.json lack."""

import json
import re

from scripts import node

TOO_NEW = [
    "Object.groupBy([1], String)",
    "Promise.withResolvers()",
    "Array.fromAsync([])",
    "new Set().union(new Set())",
    "AbortSignal.any([])",
    "URL.canParse('')",
    "document.body.showPopover()",
    "requestIdleCallback(() => {})",
    "navigator.share({})",
    "new CookieChangeEvent('')",
]
FINE = ["[1].toSorted()", "AbortSignal.timeout(1)", "navigator.share?.({})", "structuredClone(1)"]


def test_tsc_refuses_each_api_that_is_too_new(tmp_path, capfd):
    (tmp_path / "planted.ts").write_text(";\n".join(TOO_NEW + FINE))
    settings = {
        "extends": str(node.WEB / "tsconfig.json"),
        "compilerOptions": {"types": []},
        "include": ["."],
    }
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    node.npm("exec", "--no", "--call", f'node writePlatform.js "{tmp_path}"')
    node.start("npm", "exec", "--no", "--", "tsc", "--project", str(tmp_path)).wait()
    lines = re.findall(r"planted\.ts\((\d+),", capfd.readouterr().out)
    assert sorted(set(map(int, lines))) == list(range(1, len(TOO_NEW) + 1))


def test_the_readmes_name_those_browsers():
    oldest = json.loads((node.WEB / "browsers.json").read_text())
    for readme in node.WEB.parent.glob("README*.md"):
        text = readme.read_text("utf-8").lower()
        assert [name for name, version in oldest.items() if f"{name} {version}" not in text] == []
