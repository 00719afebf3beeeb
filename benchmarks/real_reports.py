"""Score the rules found in real participants' strategy reports against model-made labels.

    python benchmarks/real_reports.py DATA/two_step [--model DIR] [--show]

The labels name each sentence that states a rule by its participant and first character, and hold none of the text.
"""

import argparse
import json
from pathlib import Path

import nl2ca


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--file", action="append", help="only this file of the folder")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--show", action="store_true", help="list each rule that was found")
    args = parser.parse_args()
    lines = Path(__file__).with_name("two_step_labels.jsonl").read_text(encoding="utf-8").splitlines()
    labels = [json.loads(line) for line in lines]
    for file in args.file or dict.fromkeys(label["file"] for label in labels):
        stated = [
            (row["participant"], row["start"], rule) for row in labels if row["file"] == file for rule in row["rules"]
        ]
        agent = nl2ca.build([args.folder / file], args.folder / "domain.yaml", model=args.model)
        verdicts, found = [], set()
        for rule in agent.rules:
            for said in rule.sources:
                hits = {
                    (who, at, text)
                    for who, at, text in stated
                    if (who, text) == (said.participant, str(rule)) and said.start <= at < said.end
                }
                verdicts.append(bool(hits))
                found |= hits
                if args.show:
                    print("right" if hits else "wrong", said.participant, rule, repr(said.text), sep=" | ")
        print(f"{file}: {sum(verdicts)} of {len(verdicts)} extracted rules are right")
        print(f"{file}: {len(found)} of {len(stated)} stated rules were found")


if __name__ == "__main__":
    main()
