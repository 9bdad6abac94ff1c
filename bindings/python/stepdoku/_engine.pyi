from collections.abc import Callable

__version__: str

def answer(command: str, request: str, check: Callable[[], None] | None) -> str: ...
