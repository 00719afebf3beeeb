"""CPU time and size of the report as transcripts are added: python benchmarks/report.py

The transcripts are the demo's four, each said several times over by each of many participants.
"""

import tempfile
import time
from collections import defaultdict

import nl2ca
from nl2ca.agent.evidence import Document, Statement
from nl2ca.report import render_report

REPEATS = 7  # about 50 statements a transcript


def moved(statement: Statement, by: int) -> Statement:
    phrases = tuple(phrase.but(start=phrase.start + by, end=phrase.end + by) for phrase in statement.phrases)
    return statement.but(start=statement.start + by, end=statement.end + by, phrases=phrases)


def lengthened(document: Document, participant: str) -> Document:
    statements = tuple(moved(s, n * len(document.text)) for n in range(REPEATS) for s in document.statements)
    return Document(
        file=f"{participant}.txt", participant=participant, text=document.text * REPEATS, statements=statements
    )


def enlarged(agent: nl2ca.Agent, transcripts: int) -> nl2ca.Agent:
    documents = tuple(lengthened(agent.documents[n % len(agent.documents)], f"P{n}") for n in range(transcripts))
    sources = defaultdict(list)
    for document in documents:
        for s in document.statements:
            for rule in s.rules:
                sources[rule].append(
                    nl2ca.Source(file=document.file, participant=document.participant, text=s.text, start=s.start)
                )
    rules = tuple(rule.but(sources=tuple(sources[rule.id])) for rule in agent.rules)
    return agent.but(documents=documents, rules=rules)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        demo = nl2ca.demo(folder)
    print("transcripts  statements  CPU s     MB")
    for agent in (demo, enlarged(demo, 100), enlarged(demo, 1000)):
        start = time.process_time()
        size = len(render_report(agent).encode())
        seconds, statements = time.process_time() - start, sum(len(d.statements) for d in agent.documents)
        print(f"{len(agent.documents):11,} {statements:11,} {seconds:6.2f} {size / 1e6:6.2f}")


if __name__ == "__main__":
    main()
