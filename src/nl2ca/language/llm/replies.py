"""What servers send back. They all claim OpenAI's format, and each departs from it in its own way."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

Form = TypeVar("Form", bound=BaseModel)

# Servers have many words for a proper ending (stop, eos, end_turn), so it is the others that are listed.
_CUT_SHORT = re.compile("length|max_tokens", re.I)
_BROKE_DOWN = re.compile("error|abort|resource|overload|timeout", re.I)
FILTERED = re.compile(
    r"content[ _-]?(?:filter|policy|management|exists risk)|prohibited_content|data_?inspection|was flagged"
    r"|^(?:safety|refusal|sensitive)$",
    re.I,
)
_MOST_BRACES = 200  # from each, a parse may run to the end of the reply


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Tokens(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Tokens | None = None

    @property
    def ending(self) -> str:
        return self.choices[0].finish_reason or ""

    @property
    def refused(self) -> bool:
        return bool(self.choices[0].message.refusal or FILTERED.search(self.ending))

    @property
    def broke_down(self) -> bool:
        return bool(_BROKE_DOWN.search(self.ending))

    @property
    def tokens(self) -> dict[str, int]:
        return self.usage.model_dump(exclude_none=True) if self.usage else {}

    def trimmed(self, characters: int) -> bool:
        """Whether a prompt of that length was cut. Then its tokens fill a usual context, and are too few for it."""
        tokens = self.tokens.get("prompt_tokens", 0)
        return any(abs(tokens - context) <= 4 for context in (2048, 4096, 8192)) and characters > 4.5 * tokens

    @property
    def text(self) -> str:
        """Empty if it was cut short. Some servers leave the model's thinking in, where it could pass for the answer."""
        content = self.choices[0].message.content or ""
        if not isinstance(content, str):
            content = "".join(part.text for part in content if part.type in ("text", "output_text"))
        answer = content.rpartition("</think>")[2]
        return "" if _CUT_SHORT.search(self.ending) or "<think>" in answer else answer.strip()


def reported_error(body: str) -> dict[str, Any] | None:
    """The `error` in a body, with its `message`. A gateway may send one with the status 200."""
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"error": dict(error)} | [{"error": dict(error)}, *_]:
                return error
            case {"error": str(message)}:
                return {"message": message}
    return None


def find_answer(text: str, form: type[Form]) -> Form | None:
    """The JSON object of that form among the prose. Two that differ are no answer."""
    answers = []
    for written in _objects(text):
        with suppress(ValidationError):
            answers.append(form.model_validate_json(written, strict=True))
    return answers[0] if answers and all(answer == answers[0] for answer in answers) else None


def _objects(text: str) -> Iterator[str]:
    end = 0
    for _ in range(_MOST_BRACES):
        if (start := text.find("{", end)) < 0:
            return
        try:
            end = json.JSONDecoder().raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            end = start + 1
        else:
            yield text[start:end]
