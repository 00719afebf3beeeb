"""`nl2ca review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import nl2ca
from nl2ca.cli.options import AgentFolder, AsJson, note, print_json, say
from nl2ca.errors import InputError

if TYPE_CHECKING:
    from nl2ca import Agent
    from nl2ca.agent.evidence import Document, Statement


def review(
    folder: AgentFolder,
    limit: Annotated[int, typer.Option(min=1, help="How many statements to show.")] = 20,
    only_list: Annotated[bool, typer.Option("--list", help="Show them, and ask nothing.")] = False,
    word: Annotated[str, typer.Option(metavar="TEXT", help="Only statements with these words.")] = "",
    person: Annotated[str, typer.Option(metavar="ID", help="Only this participant's.")] = "",
    rule: Annotated[str, typer.Option(metavar="TEXT", help="Only those of a rule: its id, or part of it.")] = "",
    as_json: AsJson = False,
) -> None:
    """Accept, correct or reject the statements that matter most."""
    agent = nl2ca.load_agent(folder)
    queue, missing = nl2ca.review_queue(agent, word=word, person=person, rule=rule), nl2ca.missing_variables(agent)
    if as_json:
        listed = [
            {"file": document.file, "participant": document.participant, **said.model_dump(exclude_none=True)}
            for document, said in queue[:limit]
        ]
        return print_json({"waiting": len(queue), "statements": listed, "missing_variables": missing}, indent=1)
    for shared, wordings in missing.items():
        say(f"The domain may lack a variable for “{shared}”: " + "; ".join(wordings[:3]))
    if missing:
        say(f'If it has one under another name, say so: nl2ca teach {folder} "PHRASE" MEANING')
    changed = False
    try:
        for number, (document, statement) in enumerate(queue[:limit], 1):
            say(f"\n[{number} of {len(queue)}] {_describe(document, statement)}")
            changed |= not only_list and _ask(agent, folder, statement)
    except typer.Abort:
        pass
    finally:
        if changed:
            nl2ca.save_agent(nl2ca.load_agent(folder), folder)
            note(f"Saved in {folder / 'review.yaml'}." + " Run `nl2ca fit` again." * bool(agent.fit))
    return None if queue else note(f"No {'such ' * bool(word or person or rule)}statement waits for review.")


def teach(
    folder: AgentFolder,
    phrase: Annotated[
        str | None, typer.Argument(help="Words as participants say them. Without, it lists some.")
    ] = None,
    meaning: Annotated[str | None, typer.Argument(help="A name, a condition, an action, or an amount.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Add MEANING as a variable that is true or false.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Take back what the phrase was taught to mean.")] = False,
) -> None:
    """Say once what a phrase means, and read it again."""
    from nl2ca.report.wording import counted

    if phrase is None:
        for group in (groups := nl2ca.unknown_phrases(folder)):
            guess = f"nearest in wording: {group.likeliest}" if group.likeliest else "perhaps a new variable"
            say(f"{'; '.join(group.wordings[:4])} ({counted(group.statements, 'statement')}; {guess})")
        return None if groups else note("No phrase was said more than once and not understood.")
    if forget == (meaning is not None):
        raise InputError("teach", "give either what the phrase means, or --forget")
    lesson = nl2ca.teach(folder, phrase, meaning, new=new)
    for change in lesson.changes:
        say(f"{change.document.participant or change.document.file}: “{change.text}”")
        say(
            *(f"  - {form}" for form in change.before if form not in change.after),
            *(f"  + {form}" for form in change.after if form not in change.before),
            *(f"  ? {form} (it waits for review)" for form in change.withheld),
        )
    changed = (
        "Build again to read them." if lesson.needs_build else f"{counted(len(lesson.changes), 'reading')} changed."
    )
    say(f"Saved in {folder / 'domain.yaml'}. The phrase is in {counted(lesson.found, 'transcript')}. {changed}")
    if lesson.lapsed:
        note(f"{counted(lesson.lapsed, 'verdict')} lapsed, since the words are now cut into other statements.")
    return None


def _describe(document: "Document", statement: "Statement") -> str:
    sure = None if statement.confidence is None else f"confidence {statement.confidence:.2f}"
    lines = [
        ", ".join(filter(None, dict.fromkeys((document.participant, statement.speaker, document.file, sure)))),
        statement.question and f"({statement.question})",
        f"“{statement.text}”",
        *(f"→ {form}" for form in statement.reading or ["no rule"]),
        not statement.rules and f"{'Withheld' if statement.withheld else 'Why'}: {statement.reason}",
    ]
    return "\n  ".join(" ".join(line.split()) for line in lines if line)


def _ask(agent: "Agent", folder: Path, statement: "Statement") -> bool:
    """Whether a verdict was recorded."""
    while True:
        answer = typer.prompt("(a)ccept, (c)orrect, (r)eject, (s)kip or (q)uit", "s", err=True).strip().lower()
        if answer in ("q", "quit"):
            raise typer.Abort
        if answer in ("s", "skip"):
            return False
        for verdict in ("accept", "correct", "reject"):
            if answer in (verdict, verdict[0]):
                try:
                    rules = _read_rules(agent) if verdict == "correct" else ()
                    nl2ca.record_verdict(folder, statement, verdict, rules, agent=agent)
                    return True
                except InputError as error:
                    note(str(error))


def _read_rules(agent: "Agent") -> list[str]:
    from nl2ca.agent.store.review import RULE_FORM
    from nl2ca.language.extraction.servers.prompts import list_propositions

    note(f"{list_propositions(agent.domain).replace(chr(34), '')}\nA rule a line, then an empty one: {RULE_FORM}")
    return list(iter(lambda: typer.prompt("Rule", "", show_default=False, err=True).strip(), ""))
