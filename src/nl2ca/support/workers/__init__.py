"""One map over many cores or many machines, which can keep what it has finished. See docs/long-jobs.md."""

from nl2ca.support.workers.current import abandoned, in_job
from nl2ca.support.workers.spreading import cores, spread

__all__ = ["abandoned", "cores", "in_job", "spread"]
