"""Problems for VSM-ACT-R, as rows of OEE 1, cycle time 1, OEE 2 and cycle time 2."""

import numpy as np
from scipy.special import expit, logit

# The authors' 32 sets, as OEE 1/OEE 2/cycle time 1/cycle time 2. Three of them occur twice.
_PUBLISHED = """88/86/46/48 91/87/49/50 85/88/44/48 88/89/50/47 88/89/50/47 87/83/46/48 83/87/48/46 91/85/50/50
    85/91/50/50 85/91/50/50 87/84/43/51 84/87/43/51 87/84/51/43 87/84/51/43 84/87/51/43 93/84/49/44
    84/93/49/44 86/82/52/46 82/86/52/46 93/88/46/41 88/93/46/41 98/93/51/46 93/98/51/46 85/90/43/48
    90/85/43/48 96/91/44/49 91/96/44/49 84/89/42/37 89/84/42/37 87/92/45/40 92/87/45/40 83/88/41/36"""
PUBLISHED = np.array([row.split("/") for row in _PUBLISHED.split()], float)[:, [0, 2, 1, 3]]

# Lines like the authors', lines that differ more, and any line: the share of problems, OEE, and cycle time.
_KINDS = np.array([(0.5, 0.75, 0.98, 30, 62), (0.35, 0.6, 0.99, 15, 110), (0.15, 0.4, 0.995, 5, 300)])


def draw(random: np.random.Generator, count: int) -> np.ndarray:
    """In half of the problems the OEEs lie so close that cycle time often reverses the expert's answer."""
    _, least_oee, most_oee, least_time, most_time = random.choice(_KINDS, count, p=_KINDS[:, 0]).T
    oee = random.uniform(least_oee, most_oee, (2, count))
    time = np.exp(random.uniform(np.log(least_time), np.log(most_time), (2, count)))
    near = expit(logit(oee[0]) + random.uniform(-0.3, 1.5, count) * np.log(time[1] / time[0]))
    oee[1] = np.where(random.random(count) < 0.5, near, oee[1])
    oee = np.where(random.random(count) < 0.6, oee.round(2), oee) * 100  # people mostly give whole numbers
    time = np.where(random.random(count) < 0.75, time.round(), time)
    problems = np.stack([oee[0], time[0], oee[1], time[1]], 1)
    return np.where(random.random((count, 1)) < 0.5, problems, problems[:, [2, 3, 0, 1]])
