"""Recognises the failures that are a judge's own fault."""

from .routes import Trial


def recognize(trial: Trial) -> str | None:
    return None
