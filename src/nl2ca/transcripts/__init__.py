"""Interviews, reports and handbooks, split into sentences that keep their speaker and place."""

from nl2ca.transcripts.reading import parse_transcript, read_transcripts
from nl2ca.transcripts.summary import summarize
from nl2ca.transcripts.transcript import Sentence, Transcript, UnknownInterviewerError

__all__ = ["Sentence", "Transcript", "UnknownInterviewerError", "parse_transcript", "read_transcripts", "summarize"]
