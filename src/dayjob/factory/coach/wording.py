"""Says what a choice costs, and why, in each language."""

from collections.abc import Sequence
from typing import get_args

from dayjob.core.messages import Language
from dayjob.factory.bots.planner import Option
from dayjob.factory.checker.faults import MESSAGES
from dayjob.factory.coach.advice import Drawback

NOTABLE = 1.0
"""A smaller loss is within the error of the estimate."""


def words(
    choice: Option, advised: Option, loss: float, reasons: Sequence[Drawback]
) -> dict[Language, str]:
    # What is lost now and later adds up to the loss as it is shown.
    now = advised.gain - choice.gain
    later = int(loss + 0.5) - now
    if loss < NOTABLE:
        key = "advice-sound"
    elif now <= 0:
        key = "advice-later"
    else:
        key = "advice-both" if later > 0 else "advice-trade" if later < 0 else "advice-now"
    facts = {
        "did": "built" if choice.is_built else "abandoned",
        "gain": _signed(choice.gain),
        "now": now,
        "later": abs(later),
    }

    def say(language: Language) -> str:
        clauses = [MESSAGES.say(language, f"reason-{each.code}", each.args) for each in reasons]
        first, second, *_ = *clauses, "", ""
        why = MESSAGES.say(language, "advice-why", {"count": len(clauses), "a": first, "b": second})
        return MESSAGES.say(language, key, facts) + why

    return {language: say(language) for language in get_args(Language)}


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
