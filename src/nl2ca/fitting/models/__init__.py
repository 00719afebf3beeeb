"""Fitting the parameters of any ACT-R model."""
