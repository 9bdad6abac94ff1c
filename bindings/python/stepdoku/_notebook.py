"""A walkthrough that shows itself in Jupyter."""

import html
from dataclasses import dataclass, field
from typing import Literal, Unpack

from ._request import Input, Options, ask


@dataclass(frozen=True)
class Walkthrough:
    """`html` is a whole document that needs nothing else."""

    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        # The frame keeps its styles and keys apart from the notebook's.
        return (
            f'<iframe srcdoc="{html.escape(self.html)}" sandbox="allow-scripts" title="stepdoku"'
            ' style="width: 100%; height: 44rem; border: 0"></iframe>'
        )


def walkthrough(
    input: Input, command: Literal["explain", "hint", "why", "compare"] = "explain", **options: Unpack[Options]
) -> Walkthrough:
    """The command's answer as slides of a board and its words."""
    return Walkthrough(ask(command, options, input=input, walkthrough=True)["walkthrough"])
