"""What every request's body and a game's stored settings have in common."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

Word = Annotated[str, Field(max_length=200)]
Writing = Annotated[str, AfterValidator(lambda text: text.replace("\r\n", "\n").strip())]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}
