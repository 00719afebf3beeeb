"""Score what is read in real participants' reports against a large model's careful reading of them.

    python benchmarks/study_reports.py DATA/studies/shj DATA/studies/homes ... [--model DIR]
    python benchmarks/study_reports.py DATA/studies/shj --people 12 --llm MODEL@URL [--mode supply]

found  for each person who stated a rule, the share of the rows it covers where our rules say the same; then the mean
right  for each person we found a rule for, the share of its rows where the careful reading agrees; then the mean

No agent is fitted. The training people's table gives only the attributes' scales.
"""

import argparse
import time
from pathlib import Path

import pandas as pd

import nl2ca
from nl2ca.agent.agent import Agent
from nl2ca.agent.prediction import predict_rows
from nl2ca.agent.words import scales_for
from nl2ca.domain.reading import read_behavior
from nl2ca.language.extraction.api import extract_transcripts


def agreement(folder: Path, most: int | None, **options: object) -> tuple[pd.Series, pd.Series, float]:
    """`found` and `right` for each person, and the seconds of CPU for a report."""
    domain, transcripts = (
        nl2ca.load_domain(folder / "domain.yaml"),
        nl2ca.read_transcripts([folder / "texts_heldout.csv"])[:most],
    )
    began = time.process_time()
    _, documents = extract_transcripts(transcripts, domain, **options)
    seconds = (time.process_time() - began) / len(transcripts)
    agent = Agent(domain=domain, rules=(), scales=scales_for(domain, read_behavior(folder / "train.csv", domain)))
    said = predict_rows(agent, folder / "test.csv", documents, adapt=False, said=True).iloc[:, -1]
    careful = pd.read_csv(folder / "reading.csv", keep_default_na=False)
    people = pd.read_csv(folder / "test.csv").participant
    is_read = people.astype(str).isin([each.participant for each in transcripts]) if most else True
    found = (said == careful.stated)[(careful.stated != "") & is_read].groupby(people).mean()
    return found, (said == careful.allowed)[said != ""].groupby(people).mean(), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--people", type=int, help="Read only the first so many reports of each study.")
    parser.add_argument("--llm")
    parser.add_argument("--mode", default="literal")
    args = parser.parse_args()
    scores = []
    for folder in args.folders:
        found, right, seconds = agreement(folder, args.people, model=args.model, llm=args.llm, mode=args.mode)
        scores.append((found, right))
        print(f"{folder.name}: {_summary(found, right)}, {seconds:.2f} s a report", flush=True)
    print("all:", _summary(*map(pd.concat, zip(*scores, strict=True))))


def _summary(found: pd.Series, right: pd.Series) -> str:
    return f"found {found.mean():.2f} ({len(found)} people), right {right.mean():.2f} ({len(right)} people)"


if __name__ == "__main__":
    main()
