"""Measuring translation and extraction on labelled files, for each strategy of the paper's Table 1 and for ours."""
