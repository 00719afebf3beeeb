"""An answer to a question, and how it is put to a person."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reason:
    production: str
    text: str  # its documentation: for an agent, the rule in English and the words that it came from
    share: float  # of the cognitive model's trials with this choice in which it fired


@dataclass(frozen=True)
class Advice:
    choice: str | None  # the language model's own; None if the question gives none of the inputs that it needs
    probability: float | None
    probabilities: dict[str, float]
    persona: str | None
    inputs: dict[str, str]  # as they were read from the question
    missing: list[str]  # the inputs that could change the answer, and that the question does not give
    cognitive_choice: str | None
    cognitive_probabilities: dict[str, float]
    agrees: bool | None
    rules: list[Reason]  # for `choice`, or for `cognitive_choice` if the cognitive model never chooses that
    effects: dict[str, str]
    notes: list[str]

    def __str__(self) -> str:
        lines = [f"Missing from the question: {', '.join(self.missing)}."] if self.missing else []
        if self.choice is None:
            return "\n".join([*lines, "No recommendation can be made."])
        verdict = "Provisional recommendation" if self.missing else "Recommendation"
        persona = f", as {self.persona}" if self.persona else ""
        lines.append(f"{verdict}{persona}: {self.choice} (probability {self.probability:.3f})")
        if self.inputs:
            lines.append("Read as: " + "; ".join(f"{label} = {value}" for label, value in self.inputs.items()))
        if self.cognitive_choice is None:
            lines.append("The cognitive model has no rule that decides this problem.")
        else:
            share = (
                f"{self.cognitive_choice} in {self.cognitive_probabilities[self.cognitive_choice]:.0%} of its trials"
            )
            lines.append(f"The cognitive model {'agrees' if self.agrees else 'DISAGREES'}: it chooses {share}.")
            lines.append(
                f"Its rules for {self.choice if self.cognitive_probabilities[self.choice] else self.cognitive_choice}:"
            )
        for rule in self.rules:
            often = f" ({rule.share:.0%})" if rule.share < 1 else ""
            lines.append(f"  {rule.production}{often}: {rule.text}".removesuffix(": ").replace("\n", "\n      "))
        lines += [f"Effect on {name}: {effect}." for name, effect in self.effects.items()]
        return "\n".join([*lines, *(f"Note: {note}" for note in self.notes)])
