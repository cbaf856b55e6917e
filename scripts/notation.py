"""Pieces in a short notation: `d2 41/5, c2 W-E, b2 green, e2 black/W`."""


def piece(text: str) -> dict[str, object]:
    at, what = text.split()
    name, _, detail = what.partition("/")
    if name in ("output", "black"):
        return {"kind": name, "at": at, "inlet": detail}
    if detail:
        return {"kind": "machine", "at": at, "id": int(name), "turn": int(detail)}
    if "-" in name:
        return {"kind": "pipe", "at": at, "sides": name.split("-")}
    return {"kind": "supply", "at": at, "color": name}


def pieces(text: str) -> list[dict[str, object]]:
    return [piece(each) for each in text.split(",") if each.strip()]
