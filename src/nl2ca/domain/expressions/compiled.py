"""The evaluator as machine code. numba takes a while to import, so only what runs a program imports this."""

import numba
from numba.extending import register_jitable

from nl2ca.domain.expressions import evaluator

register_jitable(inline="always")(evaluator.calculate)
run = numba.njit(cache=True, nogil=True, error_model="numpy")(evaluator.run)
