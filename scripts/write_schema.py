"""Writes the server's schemas to web/generated/, for the client's types to be made from."""

import json
from pathlib import Path
from typing import Any, cast

from dayjob.server.app import create_app
from dayjob.server.routes.openapi import document
from dayjob.server.settings import Settings
from dayjob.server.store.store import Store

TARGET = Path(__file__).resolve().parent.parent / "web" / "generated" / "schema.json"


def for_generator(schema: Any) -> Any:
    """Left alone, it spells out a tuple for each allowed length, and takes `{}` for an object."""
    if isinstance(schema, list):
        return list(map(for_generator, schema))
    if not isinstance(schema, dict):
        return schema
    if not schema:
        return {"tsType": "unknown"}
    if schema == {"type": "object"}:
        return {"tsType": "{ [key: string]: unknown }"}
    dropped = ("minItems", "maxItems", "pattern")
    return {
        key: each if key == "properties" and not each else for_generator(each)
        for key, each in schema.items()
        if key not in dropped
    }


def main() -> None:
    app = create_app(cast(Store, None), Settings(database=""))
    schemas = for_generator(document(app)["components"]["schemas"])
    text = json.dumps({"title": "Api", "type": "object", "$defs": schemas}, indent=1)
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(text.replace("#/components/schemas/", "#/$defs/"), encoding="utf-8")


if __name__ == "__main__":
    main()
