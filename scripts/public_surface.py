"""Lists all that programs may rely on. Running it adds what is new to the frozen list.

python -m scripts.public_surface
"""

import dataclasses
import inspect
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, cast

import typer

import dayjob
import dayjob.envs
from dayjob.cli.main import app
from dayjob.core.registry import games
from dayjob.envs._env import GameEnv
from dayjob.server import metrics
from dayjob.server.app import create_app
from dayjob.server.routes.openapi import document
from dayjob.server.settings import Settings
from dayjob.server.store.store import Store

ROOT = Path(__file__).resolve().parent.parent
FROZEN = ROOT / "tests" / "frozen" / "surface.txt"

Promise = tuple[str, str]
"""A subject, and one fact about it. A change that breaks nobody only ever adds promises."""

_SPECIAL = {"__init__", "__bool__", "__str__", "__eq__", "__hash__", "_repr_svg_"}
_MADE_BY_DAYJOB = {
    "Bot",
    "Fault",
    "GameEnv",
    "Piece",
    "Prompt",
    "Result",
    "Solution",
    "Step",
    "Verdict",
}


def surface() -> set[Promise]:
    api = document(create_app(cast(Store, None), Settings(database="")))
    return {
        *library(dayjob),
        *library(dayjob.envs),
        *_members("env.unwrapped", GameEnv),
        *commands(typer.main.get_command(app), "dayjob"),
        *routes(api),
        *_names(),
    }


def library(module: ModuleType) -> Iterator[Promise]:
    for name in module.__all__:
        value, subject = getattr(module, name), f"{module.__name__}.{name}"
        yield module.__name__, name
        if inspect.isfunction(value):
            yield from _arguments(subject, value)
        elif isinstance(value, type):
            yield from _members(subject, value)


def _members(subject: str, shape: type) -> Iterator[Promise]:
    if issubclass(shape, Exception):
        yield from ((subject, f"is {base.__name__}") for base in shape.__mro__[1:])
        yield from ((subject, name) for name in vars(shape("", "")).keys() & {"code"})
        return
    if dataclasses.is_dataclass(shape):
        yield from ((subject, f.name) for f in dataclasses.fields(shape) if f.name[0] != "_")
    for name, member in vars(shape).items():
        is_ours = name == "__init__" and shape.__name__ in _MADE_BY_DAYJOB
        if (name[0] != "_" or name in _SPECIAL) and not is_ours:
            is_method = inspect.isfunction(member) or isinstance(member, classmethod)
            yield subject, f"{name}()" if is_method else name
            if is_method and (name[0] != "_" or name == "__init__"):
                yield from _arguments(f"{subject}.{name}", getattr(shape, name))


def _arguments(subject: str, function: Any) -> Iterator[Promise]:
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    named = [p for p in given if p.kind != p.VAR_KEYWORD]
    yield subject, _needs(p.name for p in named if p.default is p.empty)
    for place, each in enumerate(given):
        if each.kind == each.VAR_KEYWORD:
            yield subject, "any keyword"
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            yield (
                subject,
                each.name if each.default is each.empty else f"{each.name}={each.default!r}",
            )
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.POSITIONAL_ONLY):
            yield subject, f"{each.name} at {place}"


def commands(command: Any, subject: str) -> Iterator[Promise]:
    yield subject, _needs(each.opts[0] for each in command.params if each.required)
    for each in command.params:
        yield from ((subject, name) for name in (*each.opts, *each.secondary_opts))
        if each.envvar:
            yield subject, f"${each.envvar}"
        if each.default is not None:
            yield subject, f"{each.opts[0]}={each.default}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{subject} {name}")


def routes(api: Any) -> Iterator[Promise]:
    schemas = api["components"]["schemas"]
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            subject = f"{method.upper()} {path}"
            yield from ((subject, each["name"]) for each in route["parameters"])
            yield from (
                (subject, f"gives {kind}") for kind in _kinds(_body(route["responses"]["200"]))
            )
            takes = _body(route.get("requestBody", {}))
            takes = schemas[_kinds(takes)[0]] if "$ref" in takes else takes
            yield subject, _needs(takes.get("required", ()))
            yield from ((subject, key) for key in takes.get("properties", ()))
    for name, schema in schemas.items():
        for key, shape in schema.get("properties", {}).items():
            yield from ((f"JSON {name}", f"{key} {kind}") for kind in _kinds(shape))


def _body(message: Any) -> Any:
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _kinds(shape: Any) -> list[str]:
    """Each kind of value that a JSON schema allows."""
    if "$ref" in shape:
        return [shape["$ref"].rpartition("/")[2]]
    if alternatives := shape.get("anyOf") or shape.get("oneOf"):
        return [kind for each in alternatives for kind in _kinds(each)]
    if "enum" in shape:
        return list(map(repr, shape["enum"]))
    if shape.get("items"):
        return [f"[{kind}]" for kind in _kinds(shape["items"])]
    return [shape.get("type", "any")]


def _names() -> Iterator[Promise]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    yield from (("extras", name) for name in project["optional-dependencies"])
    yield from ((f"bots of {id}", bot) for id, game in games().items() for bot in game.bots)
    for metric in (value for name, value in vars(metrics).items() if name.isupper()):
        yield from (("metrics", family.name) for family in metric.describe())


def _needs(names: Iterable[str]) -> str:
    """As one fact, so that one more need shows as a loss."""
    return f"needs ({', '.join(sorted(names))})"


def frozen() -> set[Promise]:
    lines = (line.partition(": ") for line in FROZEN.read_text(encoding="utf-8").splitlines())
    return {(subject, fact) for subject, _, facts in lines for fact in facts.split("; ")}


def freeze(promises: set[Promise]) -> None:
    facts: dict[str, list[str]] = {}
    for subject, fact in sorted(promises):
        facts.setdefault(subject, []).append(fact)
    lines = [f"{subject}: {'; '.join(each)}\n" for subject, each in facts.items()]
    FROZEN.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    freeze(frozen() | surface())
